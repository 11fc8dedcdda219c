import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { siteRows } from '../../stand-in/open-platform/content.ts';
import { eventually } from '../../support/editor.ts';
import { useResearchEditor } from './support.ts';

const bib = String.raw`@article{broken, title = {Never closed,

@inproceedings{attention,
  title = {Attention Is {All} You Need},
  author = {M{\"u}ller, Ren\'ee and Li, Si},
  booktitle = {Invented Proceedings},
  year = 2017,
  doi = {10.5555/attention}
}
`.replaceAll('\n', '\r\n');

// These follow one user from having no secret to removing it, so they run in order.
describe('papers in the editor', () => {
  const rig = useResearchEditor({ withSecret: false });
  const view = () => rig.editor.page.locator('.part.sidebar');
  const queries = () => rig.platform.requests.map(({ query }) => query.Query);
  const find = () => rig.editor.command('Zhihu: Find Discussions of This Paper');
  const searchAgain = async () => {
    await view().hover();
    await view().getByRole('button', { name: 'Search Again' }).click();
  };
  async function setSecret(secret) {
    await rig.editor.command('Zhihu: Set Access Secret');
    await rig.editor.answer(secret, 'Get one at');
  }

  it('starts with no paper, and then asks for a secret', async () => {
    await rig.editor.command('Zhihu: Focus on Related Discussions View');
    await view().getByText('Put the cursor in a BibTeX entry').waitFor();
    await rig.shoot('view-no-paper');
    await rig.open('refs.bib', `\uFEFF${bib}`, 5);
    await find();
    await view().getByRole('button', { name: 'Set Access Secret' }).waitFor();
    assert.deepEqual(rig.platform.requests, []);
    await rig.shoot('view-no-secret');
  });

  it('does not save a refused secret', async () => {
    await setSecret('not-the-secret');
    await rig.editor.notification('The Access Secret was refused').waitFor();
    await rig.editor.command('Zhihu: Test Open Platform Connection');
    await rig.editor.notification('An Access Secret is needed').waitFor();
    await rig.editor.command('Notifications: Clear All Notifications');
  });

  it('saves a good one, and goes from the .bib entry to a discussion in the reader', async () => {
    const { editor, platform } = rig;
    const { answer } = rig.site.standIn.samples;
    platform.rows = [{ ...siteRows[0], Url: answer.url, Title: answer.question.title }, ...siteRows.slice(1)];
    await setSecret(` Bearer ${platform.secret} `);
    await editor.treeRow('林间算法 · 2,431 upvotes').waitFor();
    assert.deepEqual(queries(), ['知乎', 'Attention Is All You Need']);
    await editor.treeRow(answer.question.title).click();
    await editor.webview().getByRole('heading', { name: answer.question.title }).waitFor();
    await editor.treeRow('林间算法').waitFor();
    await rig.shoot('view-results');
  });

  it('marks weak matches, and hides those under the least score without searching again', async () => {
    await rig.editor.treeRow('Weak match · 57 upvotes').waitFor();
    assert.equal(await rig.editor.treeRow(siteRows[3].Title).count(), 0);
    rig.editor.changeSettings({ 'zhihu.discussions.minScore': 1.8 });
    await rig.editor.treeRow(siteRows[1].Title).waitFor({ state: 'detached' });
    assert.deepEqual(rig.platform.requests, []);
  });

  it('shows loading, failed and empty', async () => {
    rig.platform.faults.push('no-reply');
    await searchAgain();
    await view().getByText('Searching for').waitFor();
    await eventually(() => assert.equal(queries().length, 1));

    rig.platform.faults.push({
      body: { Code: 90001, Message: `[x](command:zhihu.signOut) ${rig.platform.secret}` },
    });
    await searchAgain();
    await view().getByText('[secret]').waitFor();
    assert.equal(await view().locator('.message a').count(), 0);
    await rig.shoot('view-failed');

    rig.platform.rows = [];
    await rig.editor.treeRow('Search Again').click();
    await view().getByText('No discussion of').waitFor();
  });

  it('names a broken entry, and takes a typed title where there is no paper', async () => {
    await rig.open('refs.bib', `\uFEFF${bib}`, 1);
    await find();
    await rig.editor.notification('entry on line 1').waitFor();
    await rig.open('notes.txt', 'Private');
    await find();
    await rig.editor.answer('A typed title', 'No paper was found');
    await eventually(() => assert.deepEqual(queries(), ['A typed title']));
  });

  it('shows the quota', async () => {
    rig.platform.remaining.zhida_openai = 2;
    await rig.editor.command('Zhihu: Test Open Platform Connection');
    await rig.editor.notification('2 of 100 Zhida chats').waitFor();
  });

  it('drafts a question, spending a chat only when told to', async () => {
    const { editor, platform } = rig;
    async function draftBy(choice, title) {
      await rig.open('refs.bib', `\uFEFF${bib}`, 5);
      await editor.command('Zhihu: Draft a Question About This Paper');
      await editor.pick(choice);
      const draft = editor.page.locator('.monaco-editor[data-uri^="untitled"]', { hasText: title });
      await draft.getByText('Copy Title').click();
      await eventually(async () =>
        assert.match(await editor.clipboard(), new RegExp(`^如何评价论文《${title}.*》？$`)),
      );
      return draft;
    }
    await editor.command('View: Close All Editors');
    await draftBy('Keep the original', 'Attention');
    assert.equal(platform.chats().length, 0);
    const draft = await draftBy('Translate the title', '注意力');
    assert.equal(platform.chats().length, 1);
    await rig.shoot('question-draft');

    // VS Code asks before it opens an outside address. Nothing is opened.
    await draft.getByText('Copy and Open Zhihu').click();
    const dialog = editor.page.locator('.monaco-dialog-box', { hasText: 'https://www.zhihu.com' });
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    assert.equal(
      (await editor.clipboard()).replaceAll('\r', ''),
      '如何评价论文《注意力就是你所需要的一切》？\n\n论文：Attention Is All You Need\n作者：Renée Müller, Si Li\n期刊：Invented Proceedings（2017）\n链接：https://doi.org/10.5555/attention',
    );
  });

  it('has put the secret in no setting, log or page', async () => {
    const { editor, platform, site } = rig;
    for (const frame of editor.page.frames()) assert.ok(!(await frame.content()).includes(platform.secret));
    const folders = [path.dirname(editor.folder), site.home];
    const entries = await Promise.all(
      folders.map((folder) => readdir(folder, { recursive: true, withFileTypes: true })),
    );
    const files = entries.flat().filter((entry) => entry.isFile() && /\.(json|log)$/.test(entry.name));
    assert.ok(
      files.some(({ name }) => name === 'Zhihu.log') && files.some(({ name }) => name === 'settings.json'),
    );
    for (const { parentPath, name } of files)
      assert.ok(!(await readFile(path.join(parentPath, name))).includes(platform.secret), name);
  });

  it('removes the secret', async () => {
    await rig.editor.command('Zhihu: Remove Access Secret');
    await rig.editor.notification('is removed').waitFor();
    await searchAgain();
    await view().getByRole('button', { name: 'Set Access Secret' }).waitFor();
  });

  it('then has @zhihu say how to get one, and search through the site', async () => {
    const { page } = rig.editor;
    const reply = page.locator('.chat-most-recent-response');
    await rig.editor.command('Zhihu: Ask Zhida');
    await page
      .getByLabel(/Pick Model.*Zhida/)
      .first()
      .waitFor();
    await rig.say('你好');
    await reply.getByText('Get one at developer.zhihu.com').waitFor();
    await reply.getByRole('button', { name: 'Set Access Secret' }).waitFor();
    await rig.say('/search 傅里叶');
    await reply.getByRole('link', { name: rig.site.standIn.samples.article.title }).waitFor();
    assert.deepEqual(rig.platform.requests, []);
    await rig.shoot('chat-no-secret');
  });
});
