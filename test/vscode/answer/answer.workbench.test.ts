import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pictureAt } from '../../stand-in/pictures.ts';
import { eventually, until } from '../../support/editor.ts';
import { useAnswerEditor } from './support.ts';

const rich = String.raw`先烧水，水温按 $T(t)=T_0 e^{-kt}$ 下降。

$$
k=\frac{hA}{mc}
$$

~~~python
print("茶")
~~~

| 茶 | 水温 |
| --- | --- |
| 龙井 | 80 |

`;

const boundTo = ({ url }, body) => `---\nzhihu:\n  question: ${url}\n---\n\n${body}`;

describe('the answer editor', function () {
  this.timeout(240_000);
  const rig = useAnswerEditor();
  const { shows, press, decide, type, save } = rig;
  const publishes = () => rig.standIn.editor.publishes;

  async function pasteScreenshot() {
    const { page } = rig.editor;
    await page.evaluate(
      (bytes) =>
        navigator.clipboard.write([
          new ClipboardItem({ 'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }) }),
        ]),
      [...pictureAt('/tea_b.png')],
    );
    await page.keyboard.press('ControlOrMeta+v');
  }

  async function submit(name = 'Submit Changes', done = 'Changes submitted') {
    await press(name);
    await decide(name);
    await shows('.banner.done', done);
  }

  it('writes, saves, publishes and then edits an answer with formulas, code, a table and a picture', async () => {
    const question = rig.question();
    await rig.run('Zhihu: Write Answer', question);
    await shows('h1', question.title);
    rig.standIn.clearLog();
    await type(rich);
    await pasteScreenshot();
    for (const part of ['p .katex', '.math-display .katex', 'pre .hljs-string', 'td'])
      await shows(`.preview ${part}`);
    const picture = rig.page().locator('.preview img');
    await until(() => picture.evaluate((image) => image.naturalWidth > 0));
    assert.ok(readdirSync(path.dirname(rig.fileOf(question.id))).includes('image.png'));
    await save();
    assert.deepEqual(rig.standIn.paced(), []);
    assert.equal(rig.standIn.editor.draftOf(question), undefined);

    await press('Save Draft');
    await shows('.banner.done', 'Draft saved');
    assert.match(rig.standIn.editor.draftOf(question), /龙井/);
    await rig.page().locator('select').selectOption('ai_creation');
    await eventually(() => assert.match(rig.textOf(question.id), /disclaimer: ai_creation/));

    await press('Publish');
    await rig.dialog().getByText(question.title).waitFor();
    await decide('Keep Editing');
    assert.equal(publishes().length, 0);
    await submit('Publish', 'Answer published');
    const answer = rig.standIn.editor.myAnswerTo(question);
    for (const part of [/eeimg/, /<pre|<code/, /<table/, /zhimg\.com/]) assert.match(answer.html, part);
    assert.doesNotMatch(answer.html, /revision|format/);
    assert.equal(rig.standIn.editor.settingsOf(answer).disclaimer_type, 'ai_creation');
    await until(() => rig.textOf(question.id).includes(`answer: ${answer.url}`));

    await press('Changes');
    await shows('.changes', 'No changes');
    await type('\n\n最后盖上盖子。');
    await shows('.row.added', '最后盖上盖子');
    await submit();
    assert.match(answer.html, /最后盖上盖子/);
    assert.deepEqual(
      publishes().map(({ answerId }) => answerId),
      [undefined, answer.id],
    );
    assert.equal(rig.standIn.editor.uploads.length, 1);
    assert.doesNotMatch(
      rig.textOf(question.id),
      /最后盖上盖子/,
      'unsaved edits are not saved for the person',
    );
  });

  it('pulls an answer with an empty diff, marks an edit, sends only what was confirmed, and restores the backup', async () => {
    // Zhihu's editor takes no formula in a table cell.
    const html = rig.standIn.samples.article.html.replace(
      /<table[^]*<\/table>/,
      '<table><tr><th>甲</th></tr><tr><td>乙</td></tr></table>',
    );
    const answer = rig.myAnswer(`${html}<p>水要烧开</p>`, '傅里叶变换有什么用？');
    await rig.run('Zhihu: Edit My Answer', answer);
    await press('Changes');
    await shows('.changes', 'No changes');

    await rig.buffer().click();
    await rig.editor.page.keyboard.press('ControlOrMeta+f');
    await rig.editor.page.keyboard.insertText('烧开');
    await rig.editor.page.locator('.matchesCount', { hasText: '1 of 1' }).waitFor({ state: 'attached' });
    await rig.editor.page.keyboard.press('Escape');
    await rig.editor.page.keyboard.insertText('烧热');
    await shows('.row.changed ins', '热');
    assert.deepEqual(await rig.page().locator('.diff-word').allTextContents(), ['开', '热']);

    await press('Submit Changes');
    await decide('Submit Changes');
    await type('\n\n还没想好的话');
    await shows('.banner.done', 'What you typed meanwhile was not sent');
    assert.match(answer.html, /水要烧热/);
    assert.doesNotMatch(answer.html, /还没想好/);
    assert.equal(rig.standIn.editor.uploads.length, 0);

    await rig.editor.command('Zhihu: Restore Backup');
    await rig.editor.pick('傅里叶变换有什么用？');
    await shows('.banner', 'This is the backup of');
    assert.match(rig.textOf('backup-'), /水要烧开/);
    await rig.editor.command('Zhihu: Edit My Answer');
    await rig.editor.answer(answer.url, 'The link of');
    await shows('.banner', 'You already have a file');
    await shows('.row.added', '还没想好的话');

    await rig.editor.page.locator('.tab', { hasText: 'backup-' }).click();
    await shows('.banner', 'This is the backup of');
    await press('Submit Changes');
    await rig
      .dialog()
      .getByText(/File: .*backup-/)
      .waitFor();
    await decide('Submit Changes');
    await shows('.banner.done', 'Changes submitted');
    assert.match(answer.html, /水要烧开/);
  });

  it('opens the diff on a conflict, and replaces only after Keep Mine', async () => {
    const answer = rig.myAnswer('<p>先烧水。</p>');
    await rig.run('Zhihu: Edit My Answer', answer);
    await type('\n再放茶。');
    answer.html = '<p>先烧水。</p><p>手机上补的 <a href="https://example.com/tea">链接</a></p>';
    await press('Submit Changes');
    await shows('.banner.warning', 'has changed meanwhile');
    await shows('.before', '手机上补的');
    await shows('.lost', 'example.com/tea');
    assert.equal(publishes().length, 0);

    await press('Merge in Diff Editor');
    await rig.editor.page
      .locator('.monaco-diff-editor .view-line', { hasText: '手机上补的' })
      .first()
      .waitFor();
    await press('Keep Mine');
    await rig.page().locator('.banner').waitFor({ state: 'hidden' });
    await press('Submit Changes');
    await rig
      .dialog()
      .getByText(/Length: \d+ → 8 characters/)
      .waitFor();
    await rig.dialog().getByText('Will be lost: link').waitFor();
    await decide('Submit Changes');
    await shows('.banner.done');
    assert.match(answer.html, /再放茶/);
  });

  it('never overwrites a file or an unsaved buffer with a pull', async () => {
    const answer = rig.myAnswer('<p>先烧水。</p>');
    await rig.run('Zhihu: Edit My Answer', answer);
    await type('\n没保存的话');
    answer.html = '<p>别处改的</p>';
    await rig.run('Zhihu: Edit My Answer', answer);
    await shows('.before', '别处改的');
    await shows('.after', '没保存的话');
    await press("Open Zhihu's Text as a File");
    await shows('.preview', '别处改的');
    assert.match(rig.textOf(`${answer.question.id}).md`), /先烧水/);
    assert.match(rig.textOf(`${answer.question.id}) 2.md`), /别处改的/);

    await rig.editor.command('File: Save All Files');
    await rig.editor.page.locator('.tab.dirty').waitFor({ state: 'hidden' });
    await rig.editor.command('View: Close All Editor Groups');
    await rig.run('Zhihu: Edit My Answer', answer);
    await rig.editor.page.locator('.tab.active', { hasText: ') 2.md' }).waitFor();
  });

  it('says when there is no answer to edit, and when the text is an unsubmitted edit', async () => {
    await rig.run('Zhihu: Edit My Answer', rig.question());
    await shows('.banner', 'You have not answered this question');
    const answer = rig.myAnswer('<p>先烧水。</p>');
    rig.standIn.editor.setDraft(answer.question, rig.standIn.samples.article.html);
    await rig.run('Zhihu: Edit My Answer', answer);
    await shows('.banner', /unsubmitted edit.*Markdown cannot hold/);
  });

  it('binds an open file, keeps its keys and line ends, and leaves a draft on Zhihu alone', async () => {
    const question = rig.question();
    rig.standIn.editor.setDraft(question, '<p>网页上写了一半</p>');
    await rig.openFile('notes.md', '\uFEFF---\r\ntags: [茶]  # 我的\r\n---\r\n我的笔记\r\n');
    await rig.editor.command('Zhihu: Write Answer');
    await rig.editor.pick('Use this file');
    await rig.editor.answer(`看看这个 ${question.url}?utm_source=wechat 。`, 'The link of');
    await shows('.banner.warning', 'different draft');
    const saved = readFileSync(path.join(rig.editor.folder, 'notes.md'), 'utf8');
    assert.match(saved, /^\uFEFF---\r\ntags: \[茶\] {2}# 我的\r\nzhihu:\r\n[^]*---\r\n我的笔记\r\n$/);

    await rig.page().getByRole('button', { name: 'Dismiss' }).click();
    await press('Save Draft');
    await shows('.banner.warning', 'different draft');
    await shows('.before', '网页上写了一半');
    assert.match(rig.standIn.editor.draftOf(question), /网页上写了一半/);
    await press('Keep Mine');
    await rig.page().locator('.banner').waitFor({ state: 'hidden' });
    await press('Save Draft');
    await shows('.banner.done', 'backed up');
    assert.match(rig.standIn.editor.draftOf(question), /我的笔记/);
  });

  it('fills an empty file with the draft, which it may then replace', async () => {
    const question = rig.question();
    rig.standIn.editor.setDraft(question, '<p>网页上写了一半</p>');
    await rig.openFile('empty.md', '');
    await rig.editor.command('Zhihu: Write Answer');
    await rig.editor.pick('Use this file');
    await rig.editor.answer(question.url, 'The link of');
    await shows('.preview', '网页上写了一半');
    await shows('summary', 'Question details');
    await type('\n另一半');
    await press('Save Draft');
    await shows('.banner.done');
    assert.match(rig.standIn.editor.draftOf(question), /写了一半.*另一半/);
  });

  it('turns a second answer into an edit', async () => {
    const answer = rig.myAnswer('<p>旧的回答</p>');
    await rig.openFile('again.md', boundTo(answer.question, '新的回答\n'));
    await rig.editor.command('Zhihu: Publish Answer or Submit Changes');
    await shows('.banner.warning', 'already answered');
    await shows('.before', '旧的回答');
    await press('Keep Mine, as an Edit');
    await submit();
    assert.deepEqual(
      publishes().map(({ answerId }) => answerId),
      [answer.id],
    );
  });

  it('names what Zhihu dropped, and publishes the plain equivalent after showing it', async () => {
    rig.standIn.editor.quirks.pasteDropsUnknown = true;
    const question = rig.question();
    await rig.openFile(
      'cited.md',
      boundTo(question, '山水为上[^1]。\n\n[^1]: 茶经 https://example.com/cha\n'),
    );
    await rig.editor.command('Zhihu: Publish Answer or Submit Changes');
    await decide('Publish');
    await shows('.banner.warning', '茶经');
    await shows('.banner', 'Finish on Zhihu');
    assert.equal(publishes().length, 0);
    await press('Preview Plain Equivalent');
    await shows('.preview > p', '[1] 茶经');
    await submit('Publish', 'Answer published');
    assert.match(rig.standIn.editor.myAnswerTo(question).html, /\[1\] 茶经/);
  });

  it('shows progress, and publishes nothing when cancelled', async () => {
    rig.standIn.editor.quirks.autosaveDelayMs = 50_000;
    await rig.openFile('slow.md', boundTo(rig.question(), '慢慢来\n'));
    await rig.editor.command('Zhihu: Publish Answer or Submit Changes');
    await decide('Publish');
    await shows('.banner.busy', 'Checking the draft');
    await press('Cancel');
    await shows('.banner', 'Nothing was published');
    assert.equal(publishes().length, 0);
  });

  it('marks warnings and broken front matter in the buffer, and refuses before touching Zhihu', async () => {
    const problem = (text) =>
      rig.editor.page.locator('.markers-panel .monaco-list-row', { hasText: text }).first();
    const question = rig.question();
    await rig.openFile('odd.md', boundTo(question, '~~删掉~~\n\n![](gone.png)\n'));
    await rig.editor.command('Zhihu: Save Draft on Zhihu');
    await shows('.banner.warning', 'gone.png (line 8)');
    await press('2 warnings');
    await problem(/gone\.png was not found.*Ln 8/).waitFor();
    await problem(/trikethrough.*Ln 6/).waitFor();

    // With the focus in the page's column, the next file would cover the page.
    await rig.buffer().click();
    await rig.openFile('typo.md', `---\nzhihu:\n  question: ${question.id}\n  disclaimer: ai\n---\n茶\n`);
    await problem(/zhihu\.disclaimer must be one of.*Ln 4/).waitFor();
    await shows('.banner', 'This file cannot be sent');

    const gbk = Buffer.concat([Buffer.from(boundTo(question, '')), Buffer.from('c2ccb2e8', 'hex')]);
    await rig.openFile('gbk.md', gbk);
    await rig.editor.command('Zhihu: Save Draft on Zhihu');
    await shows('.banner', 'wrong encoding');
    assert.deepEqual(rig.standIn.paced(), []);
  });

  it('scrolls together without echo, keeps typeset formulas, and comes back after a reload', async () => {
    const body = Array.from({ length: 150 }, (_, index) => `第${index}段 $x_{${index}}$ 结束`).join('\n\n');
    await rig.openFile('long.md', boundTo(rig.question(), body));
    await rig.editor.command('Zhihu: Open Answer Preview');
    const frame = await rig.editor.frameWith('.preview .katex');
    const topOfPage = () =>
      frame.evaluate(() =>
        [...document.querySelectorAll('.preview p')].findIndex((p) => p.getBoundingClientRect().top > 30),
      );
    const topOfEditor = async () =>
      Math.min(...(await rig.buffer().locator('.view-lines').innerText()).match(/(?<=第)\d+/g).map(Number));

    await frame.locator('main').hover();
    await rig.editor.page.mouse.wheel(0, 2500);
    await eventually(async () => {
      assert.ok((await topOfEditor()) > 30, 'the editor has scrolled');
      assert.ok(Math.abs((await topOfEditor()) - (await topOfPage())) <= 4, 'both show the same line');
    });
    const position = await frame.evaluate(() => scrollY);
    await rig.editor.page.waitForTimeout(1000);
    assert.ok(Math.abs((await frame.evaluate(() => scrollY)) - position) < 20);

    await type('');
    const last = frame.locator('.preview p').last();
    await until(async () => (await topOfPage()) > 125);
    await last.locator('.katex').waitFor();
    await frame.evaluate(() => {
      const preview = document.querySelector('.preview');
      window.typeset = 0;
      new MutationObserver((records) => {
        window.typeset += records.filter(({ target }) => target.matches('.math[data-tex="x_{149}"]')).length;
      }).observe(preview, { childList: true, subtree: true });
    });
    await rig.editor.page.keyboard.insertText('了');
    await shows('.preview p', '结束了');
    const paragraph = await last.elementHandle();
    await rig.editor.page.keyboard.press('Home');
    await rig.editor.page.keyboard.insertText('插入一段\n\n');
    await shows('.preview p', '插入一段');
    assert.ok(await paragraph.evaluate((element) => element.isConnected), 'a block that only moved is kept');
    assert.equal(await frame.evaluate(() => window.typeset), 0);

    await save();
    await rig.editor.reload();
    await shows('.preview p', '插入一段');
    assert.deepEqual(rig.standIn.paced(), []);
  });

  it('copies rich text for Zhihu', async () => {
    await rig.openFile('copy.md', `---\ntags: a\n---\n${rich}![](shots/壶.png)\n`);
    await rig.editor.command('Zhihu: Copy for Zhihu');
    await rig.editor.notification('Local pictures (1) cannot be pasted').waitFor();
    const html = await rig.editor.page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      return (await item.getType('text/html')).text();
    });
    for (const part of [/eeimg="2"/, /language-python/, /<table/, /\[图片：壶\.png\]/])
      assert.match(html, part);
    assert.doesNotMatch(html, /tags/);
    await rig.editor.page.locator('.monaco-editor.focused').waitFor();
  });
});
