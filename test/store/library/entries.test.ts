import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Entries } from '../../../src/store/library/entries.ts';
import { articleContent } from '../../support/content.ts';

describe("the library's files", () => {
  let folder;
  const html = 'x'.repeat(10_000);
  const open = () => new Entries(folder, 35_000);
  const write = (entries, id) => entries.write(`article-${id}`, articleContent(id, { html }), '', 'words');
  const keys = (entries) =>
    entries
      .all()
      .map(({ key }) => key)
      .sort();

  beforeEach(() => (folder = mkdtempSync(path.join(tmpdir(), 'zhihu-library-'))));
  afterEach(() => rmSync(folder, { recursive: true, force: true }));

  it('evicts what was read longest ago, across restarts, and never a starred item', () => {
    const first = open();
    for (const id of [1, 2, 3]) write(first, id);
    first.star('article-1', true);
    first.markRead('article-2');
    const second = open();
    write(second, 4);
    assert.deepEqual(keys(second), ['article-1', 'article-2', 'article-4']);
    const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(path.join(folder, name)).size, 0);
    assert.ok(bytes <= 35_000);
  });

  it('keeps the newest item after the clock was set back', () => {
    for (const id of [1, 2, 3]) {
      write(open(), id);
      const tomorrow = Date.now() / 1000 + 86_400 + id;
      utimesSync(path.join(folder, `article-${id}.json`), tomorrow, tomorrow);
    }
    write(open(), 4);
    assert.deepEqual(keys(open()), ['article-2', 'article-3', 'article-4']);
  });

  it('keeps starred items past the cap', () => {
    const entries = open();
    for (const id of [1, 2, 3, 4, 5]) {
      entries.star(`article-${id}`, true);
      write(entries, id);
    }
    write(entries, 6);
    assert.equal(entries.all().length, 5);
    assert.equal(entries.read('article-6'), undefined);
  });

  it('sweeps up after a killed write, and leaves other files alone', () => {
    for (const name of ['article-1.json.123456', 'notes.txt']) writeFileSync(path.join(folder, name), '{');
    assert.deepEqual(keys(open()), []);
    assert.deepEqual(readdirSync(folder), ['notes.txt']);
  });

  it('does not read a format that it does not know', () => {
    const future = { version: 2, content: articleContent(1), excerpt: '' };
    writeFileSync(path.join(folder, 'article-1.json'), JSON.stringify(future));
    assert.equal(open().read('article-1'), undefined);
  });
});
