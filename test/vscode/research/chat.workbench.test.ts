import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { siteRows } from '../../stand-in/open-platform/content.ts';
import { until } from '../../support/editor.ts';
import { useResearchEditor } from './support.ts';

describe('@zhihu in the chat panel', () => {
  const rig = useResearchEditor({ withSecret: true });
  const reply = () => rig.editor.page.locator('.interactive-response.chat-most-recent-response');
  const sent = () => rig.platform.chats().map(({ body }) => body.messages.map(({ content }) => content));
  const finished = () => reply().and(rig.editor.page.locator(':not(.chat-response-loading)')).waitFor();

  const input = () => rig.editor.page.locator('.interactive-input-part');

  const { say, type } = rig;

  beforeEach(async () => {
    const { page } = rig.editor;
    if (await reply().count()) {
      await page
        .locator('.auxiliarybar')
        .getByRole('button', { name: /^New Chat \(/ })
        .first()
        .click();
      await reply().waitFor({ state: 'detached' });
    }
    await rig.editor.command('Zhihu: Ask Zhida');
    await input().getByText('@zhihu').waitFor();
    await input()
      .getByLabel(/Pick Model.*Zhida/)
      .first()
      .waitFor();
  });

  it('streams an answer, sending neither the open file nor instructions', async () => {
    await mkdir(path.join(rig.editor.folder, '.github'));
    await writeFile(path.join(rig.editor.folder, '.github', 'copilot-instructions.md'), 'Private rules');
    await rig.open('private.md', '# Private notes');
    await input().getByText('private.md').waitFor();
    rig.platform.pieceDelayMs = 150;
    await say('什么是自注意力？');
    await reply().locator('strong', { hasText: '自注意力' }).waitFor();
    await reply().getByText('固定回答').waitFor();
    await finished();
    await reply().getByText('The open file was not sent').waitFor();
    assert.deepEqual(sent(), [['什么是自注意力？']]);
    assert.equal(rig.platform.chats()[0].body.model, 'zhida-fast-1p5');
    await rig.shoot('chat-answer');
  });

  it('cancels an answer, marks a broken one, and replays only whole ones', async () => {
    await say('第一问');
    await reply().getByText('固定回答').waitFor();
    await finished();

    rig.platform.faults.push('only-keep-alive');
    await say('第二问');
    await reply().getByText('自注意力').waitFor();
    // The Cancel button shows while the input is empty.
    await type('');
    await input()
      .getByLabel(/^Cancel/)
      .click();
    await until(() => rig.platform.chats()[1].abandoned);

    rig.platform.faults.push('mid-stream-error');
    await say('第三问');
    await reply().getByText('The answer is incomplete').waitFor();
    assert.deepEqual(sent()[2], ['第一问', rig.platform.answer, '第三问']);
    await rig.shoot('chat-broken');
  });

  it('sends a file that the user attached', async () => {
    await rig.open('attached.md', 'Attached words');
    await rig.editor.command('Chat: Add File to Chat');
    await say('总结附件');
    await reply().getByText('固定回答').waitFor();
    assert.deepEqual(sent(), [['附件 attached.md：\nAttached words\n\n总结附件']]);
  });

  it('asks about the paper at the cursor', async () => {
    await rig.open(
      'tide.bib',
      '@article{a, title = {Tide}, author = {Li, Si}}\n@article{b, title = {Other}}',
    );
    await say('/paper 有何局限？');
    await reply().getByText('固定回答').waitFor();
    assert.deepEqual(sent(), [['我正在读这篇论文：\n\n论文：Tide\n作者：Si Li\n\n有何局限？']]);
  });

  it('lists the hot questions', async () => {
    await say('/hot');
    await reply().getByRole('link', { name: siteRows[3].Title }).waitFor();
    assert.deepEqual(sent(), []);
  });

  it('shows search results as text, and opens one in the reader', async () => {
    const { article } = rig.site.standIn.samples;
    const markup =
      '[退出](command:zhihu.signOut) <b>x</b> ![](https://a.invalid/b.png) www.a.invalid $a$ $(zap)';
    rig.platform.rows = [
      { ...siteRows[1], Url: article.url, Title: article.title },
      { ...siteRows[0], Title: `a](command:zhihu.signOut) **b**`, ContentText: markup },
    ];
    await say('/search 傅里叶');
    await reply().getByText(markup).waitFor();
    const links = reply().locator('.rendered-markdown a');
    assert.deepEqual(
      await links.allTextContents(),
      rig.platform.rows.map(({ Title }) => Title),
    );
    await links.first().click();
    await rig.editor.webview().getByRole('heading', { name: article.title }).waitFor();
    await rig.shoot('chat-search');
  });

  it('answers through a model chosen in the picker', async () => {
    const { page } = rig.editor;
    await page
      .getByLabel(/Pick Model/)
      .first()
      .click();
    // The list ignores clicks until the pointer has moved.
    await page.locator('.action-widget').getByText('Other Models').hover({ force: true });
    await page.locator('.action-widget').getByText('Other Models').click();
    await page.locator('.action-widget').getByText('Zhida Agent').waitFor();
    await rig.shoot('chat-picker');
    await page.locator('.action-widget').getByText('Zhida 1.5 Thinking').click({ force: true });
    await say('想一想');
    await reply().getByText('固定回答').waitFor();
    assert.equal(rig.platform.chats()[0].body.model, 'zhida-thinking-1p5');
  });
});
