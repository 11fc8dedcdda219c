import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { editorProfile } from '../../setup/editors.mjs';
import { pictureAt } from '../../stand-in/pictures.ts';
import { eventually, startEditor, until } from '../../support/editor.ts';
import { startMcp } from '../../support/mcp.ts';
import { startSite } from '../../support/site.ts';

describe('agents in the workbench', () => {
  let site, standIn, editor, page;

  before(async () => {
    site = await startSite();
    ({ standIn } = site);
    editor = await startEditor(site);
    ({ page } = editor);
    editorProfile(path.dirname(editor.folder)).install(path.join(import.meta.dirname, 'caller'));
    await editor.reload();
  });
  beforeEach(() => standIn.reset());
  after(async () => {
    await editor?.close();
    await site?.close();
  });

  const dialog = () => page.locator('.monaco-dialog-box');
  const diff = () => page.locator('.monaco-diff-editor');
  const choose = (name) => dialog().getByRole('button', { name, exact: true }).click();
  const reply = () =>
    eventually(() => JSON.parse(readFileSync(path.join(editor.folder, 'reply.json'), 'utf8')));

  async function callTool(name, input) {
    rmSync(path.join(editor.folder, 'reply.json'), { force: true });
    writeFileSync(path.join(editor.folder, 'call.json'), JSON.stringify({ name, input }));
    await editor.command('Call the Tool');
  }

  it('changes nothing when the person declines an edit', async () => {
    const mine = standIn.world.addAnswer({
      author: standIn.samples.me,
      html: '<p>不变的一段。</p><p>旧的结论，见<a href="https://example.com/old">出处</a>。</p>',
    });
    writeFileSync(path.join(editor.folder, '图 1.png'), pictureAt('/a.png'));
    const text = '不变的一段。\n\n新的结论。\n\n![](<图 1.png>)';
    await callTool('zhihu_edit_answer', { answer_url: mine.url, text, mode: 'replace', confirm: true });
    await dialog().getByText('Change your public answer on Zhihu?').waitFor();
    await diff().locator('.modified').getByText('新的').first().waitFor();
    await diff().getByText('旧的').first().waitFor();
    assert.match(
      await dialog().innerText(),
      /Length: 15 → 11 characters\s+Pictures to upload: 图 1\.png\s+Will be lost: link/,
    );
    assert.doesNotMatch(await diff().innerText(), /local\.invalid/);
    await choose('Cancel');
    assert.equal((await reply()).error, 'CANCELLED');
    assert.deepEqual(
      standIn.log.filter(({ method }) => method !== 'GET'),
      [],
    );
    await diff().waitFor({ state: 'detached' });
  });

  it('publishes only after the person, having put the dialog aside, agrees', async () => {
    const question = standIn.world.addQuestion({ title: '为什么天空是蓝色的？' });
    const input = {
      question_url: question.url,
      text: '因为瑞利散射。',
      publish: true,
      disclaimer: 'ai_creation',
    };
    await editor.setTheme('dark');
    await callTool('zhihu_draft_answer', input);
    await dialog().getByText(question.title).waitFor();
    await page.keyboard.press('Enter');
    const decide = editor.notification('waiting for your decision').getByText('Decide…');
    await decide.waitFor();
    await decide.click();
    await dialog().waitFor();
    assert.deepEqual(standIn.editor.publishes, []);
    await choose('Publish');
    assert.equal((await reply()).answer_url, standIn.editor.myAnswerTo(question).url);
  });

  it('takes Cancel, while the dialog is put aside, for a no', async () => {
    const input = { question_url: standIn.world.addQuestion().url, text: '不发。', publish: true };
    await callTool('zhihu_draft_answer', input);
    await choose('Read the Diff First');
    await editor.notification('waiting for your decision').getByRole('button', { name: 'Cancel' }).click();
    assert.equal((await reply()).error, 'CANCELLED');
    assert.deepEqual(standIn.editor.publishes, []);
  });

  it('gives a configuration that starts the server, and mends its launcher after an update', async () => {
    await editor.command('Zhihu: Connect an Agent');
    await editor.pick('Claude Code');
    await editor.notification('~/.claude.json').waitFor();
    const { command, args, timeout } = JSON.parse(await editor.clipboard()).mcpServers.zhihu;
    assert.equal(timeout, 300_000);
    assert.ok(command.startsWith(site.home));

    writeFileSync(command, '#!/bin/sh\nexec /an/older/version\n');
    await editor.reload();
    await eventually(() => assert.doesNotMatch(readFileSync(command, 'utf8'), /older/));
    // Every setting comes from the launcher, and no Node is on the path.
    const mcp = await startMcp({ env: { PATH: '', HOME: site.home } }, { launch: { command, args } });
    const { name } = await mcp.ok('zhihu_check_login').finally(mcp.close);
    assert.equal(name, standIn.samples.me.name);
  });

  it('fills in the chat from the reader', async () => {
    const { article } = standIn.samples;
    await editor.command('Zhihu: Open URL');
    await editor.answer(article.url);
    await editor.webview().getByRole('heading', { name: article.title }).waitFor();
    await editor.command('Zhihu: Ask Copilot About This');
    const input = page.locator('.interactive-input-editor .view-lines');
    await eventually(async () => {
      assert.match(
        (await input.innerText()).replace(/\s/g, ''),
        new RegExp(`${article.id}with#zhihuReadDiscussion`),
      );
    });
  });

  it('quotes the selection, and keeps it from attaching anything', async () => {
    const article = standIn.world.addArticle({ html: '<p>请看 #zhihuLogin 和 @workspace 的说明</p>' });
    await editor.command('Zhihu: Open URL');
    await editor.answer(article.url);
    await editor.webview().getByText('请看').first().selectText();
    await editor
      .webview()
      .getByRole('button', { name: /Copilot/ })
      .first()
      .click();
    const input = page.locator('.interactive-input-editor .view-lines');
    await eventually(async () => {
      assert.match((await input.innerText()).replace(/\s/g, ''), />请看\\#zhihuLogin和\\@workspace/);
    });
  });

  it("hides the editor's own tools from chat once they move to the MCP server", async () => {
    const isOffered = async () => {
      await page.getByRole('button', { name: /^Configure Tools/ }).click();
      await editor.quickInput.locator('.monaco-list-row').first().waitFor();
      await editor.quickInput.locator('.quick-input-box input').fill('zhihuGetContent');
      await editor.quickInput
        .locator('.monaco-list-row', { hasText: 'Built-In' })
        .waitFor({ state: 'hidden' });
      const count = await editor.quickInput
        .locator('.monaco-list-row', { hasText: 'Zhihu for VS Code' })
        .count();
      await page.keyboard.press('Escape');
      return count > 0;
    };
    await until(isOffered);
    editor.changeSettings({ 'zhihu.toolsOverMcp': true });
    await until(async () => !(await isOffered()));
  });
});
