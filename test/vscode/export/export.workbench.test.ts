import assert from 'node:assert/strict';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { eventually, startEditor } from '../../support/editor.ts';
import { startSite } from '../../support/site.ts';

describe('export in the editor', function () {
  this.timeout(240_000);
  let site, samples, editor;

  const namesIn = (...names) => readdirSync(path.join(editor.folder, 'zhihu', ...names));
  const press = (notification, name) =>
    editor.notification(notification).getByRole('button', { name }).click();

  async function startExport({ url }, what = 'Text and pictures') {
    await editor.command('View: Close All Editors');
    await editor.command('Zhihu: Export to Markdown…');
    await editor.answer(url, 'A link to an answer');
    await editor.pick(what);
    await editor.pick('/zhihu');
  }

  before(async () => {
    site = await startSite();
    ({ samples } = site.standIn);
    editor = await startEditor(site);
  });
  after(async () => {
    await editor?.close();
    await site?.close();
  });

  it('exports an article, opens it, and then leaves the edited file alone', async () => {
    await startExport(samples.article, 'top comments');
    await press('Exported 1 item.', 'Open');
    await editor.page.locator('.view-line', { hasText: samples.article.id }).first().waitFor();
    assert.equal(namesIn('assets').length, 4);
    const file = path.join(
      editor.folder,
      'zhihu',
      namesIn().find((name) => name.endsWith('.md')),
    );
    assert.match(readFileSync(file, 'utf8'), /## Comments/);

    appendFileSync(file, '我的笔记');
    await startExport(samples.article);
    await editor.notification('1 file that you changed').waitFor();
    assert.match(readFileSync(file, 'utf8'), /我的笔记$/);
  });

  it('cancels and resumes a collection', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    site.standIn.fail(/\/items\?.*offset=20/, (_, next) => held.then(() => next()));
    await startExport(samples.longCollection);
    await press('20/34', 'Cancel');
    await editor.notification('The export stopped. Exported 20 items.').waitFor();
    release();
    await press('The export stopped', 'Resume');
    await press('Exported 14 items.', 'Show Folder');
    await editor.page.locator('.sidebar .monaco-list:focus .selected', { hasText: '数学之美' }).waitFor();
    const folder = namesIn().find((name) => name.startsWith('数学之美'));
    assert.equal(namesIn(folder).filter((name) => name !== 'assets').length, 34);
  });

  it('copies an answer as Markdown', async () => {
    await editor.command('Zhihu: Copy as Markdown');
    await editor.answer(samples.answer.url, 'to copy as Markdown');
    await eventually(async () => {
      const text = await editor.clipboard();
      assert.ok(text.startsWith(`# ${samples.question.title}\n\n周远山 · `), text);
      assert.ok(text.includes(samples.answer.url) && text.includes('**贝叶斯公式**'), text);
    });
  });
});
