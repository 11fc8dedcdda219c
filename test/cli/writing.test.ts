import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { png, useWriting } from '../service/writing/rig.ts';
import { runCli } from '../support/mcp.ts';

describe('the draft and edit commands', () => {
  const rig = useWriting();
  // This process owns the browser, so each command is spared starting one.
  before(() => rig.zhihu.status({}));

  function file(name, content) {
    const folder = path.join(rig.site.home, '我的 回答');
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, name), content);
    return path.join(folder, name);
  }
  const run = (...args) => runCli(rig.site, args);
  async function ok(...args) {
    const result = await run(...args);
    assert.equal(result.code, 0, result.stderr);
    return result;
  }

  it('drafts and then publishes a file with its picture, without its front matter', async () => {
    const question = rig.question();
    file('cup.png', png('cup'));
    const answer = file('a.md', '---\ntitle: 不发送\n---\n\n正文\n\n![](cup.png)\n');
    assert.match((await ok('draft', question.url, answer)).stdout, /^Saved a draft of 2 characters/);
    const other = await run('draft', question.url, file('b.md', '别的'));
    assert.match(other.stderr, /DRAFT_EXISTS.*--base-revision/s);
    assert.match((await ok('draft', question.url)).stdout, /^正文\n\n!\[/);

    const { stdout } = await ok('draft', question.url, answer, '--publish');
    const { url, html } = rig.editor.myAnswerTo(question);
    assert.ok(stdout.includes(url) && html.includes('<figure>') && !html.includes('不发送'), html);
  });

  it('confirms only the edit that it previewed', async () => {
    const answer = rig.myAnswer();
    const args = ['edit', answer.url, file('edit.TXT', '**原样**'), '--replace'];
    await rig.onlyReads(() => ok(...args));
    answer.html = '<p>别处改的</p>';
    assert.match((await run(...args, '--confirm')).stderr, /CONFLICT/);
    assert.match((await ok(...args)).stdout, /^-别处改的$/m);
    await ok(...args, '--confirm');
    assert.match(answer.html, /^<p[^>]*>\*\*原样\*\*<\/p>$/);
  });

  it('does not overwrite an edit made elsewhere since the file was published', async () => {
    const question = rig.question();
    await ok('draft', question.url, file('typo.md', '错别子'), '--publish');
    const answer = rig.editor.myAnswerTo(question);
    answer.html += '<p>手机上补的</p>';
    const args = ['edit', answer.url, file('typo.md', '错别字'), '--replace', '--confirm'];
    assert.match((await rig.onlyReads(() => run(...args))).stderr, /CONFLICT/);
  });

  it('says that a repeat did nothing, and keeps an unsubmitted edit made meanwhile', async () => {
    const answer = rig.myAnswer();
    const append = (text) => run('edit', answer.url, file('more.md', text), '--confirm');
    await append('更新一');
    rig.editor.setDraft(answer.question, '<p>还没提交</p>');
    assert.match((await append('更新一')).stdout, /^Already done/);
    assert.match((await append('更新二')).stderr, /DRAFT_EXISTS/);
  });

  it('reads a BOM, CRLF and UTF-16 as it reads a clean file', async () => {
    const { url } = rig.myAnswer();
    const clean = '---\na: 1\n---\n## 标题\n\n甲\n乙\n';
    const windows = `\ufeff${clean.replaceAll('\n', '\r\n')}`;
    const previews = [];
    for (const bytes of [clean, windows, Buffer.from(windows, 'utf16le')]) {
      previews.push((await ok('edit', url, file('saved.md', bytes))).stdout);
    }
    assert.match(previews[0], /^\+## 标题$/m);
    assert.equal(new Set(previews).size, 1);
  });

  it('refuses a GBK, HTML, empty or missing file before any request', async () => {
    const causes = [
      [file('gbk.md', Buffer.from('d6aabaf5', 'hex')), /encoding/],
      [file('backup.html', '<p>甲</p>'), /convert/],
      [file('empty.md', '\ufeff\r\n'), /empty/],
      [path.join(rig.site.home, 'missing.md'), /Cannot read/],
    ];
    for (const [name, cause] of causes) {
      const { code, stderr } = await run('draft', rig.standIn.samples.unanswered.url, name);
      assert.equal(code, 1);
      assert.match(stderr, cause);
    }
    assert.deepEqual(rig.standIn.log, []);
  });
});
