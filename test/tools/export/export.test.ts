import assert from 'node:assert/strict';
import {
  appendFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { connect } from '../../../src/owner/connect.ts';
import { readSettings } from '../../../src/store/settings.ts';
import { filesUnder } from '../../../src/tools/export/disk.ts';
import { exportLink } from '../../../src/tools/export/index.ts';
import { parseExportLink } from '../../../src/tools/export/plan.ts';
import { pictureAt } from '../../stand-in/pictures.ts';
import { runCli } from '../../support/mcp.ts';
import { startSite } from '../../support/site.ts';

describe('export', () => {
  let site, standIn, samples, world, zhihu, out;

  const run = ({ url }, { comments = false, ...call } = {}) =>
    exportLink(zhihu, parseExportLink(url), { files: filesUnder(out), comments }, call);
  const at = (report, ...names) => path.join(out, ...report.path, ...names);
  const textAt = (report, ...names) => readFileSync(at(report, ...names), 'utf8');
  const documents = (report) => readdirSync(at(report)).filter((name) => name.endsWith('.md'));
  const forget = ({ type, id }) => zhihu.forget({ link: { type, id } });
  const itemPages = () => standIn.paced().filter(({ path }) => path.endsWith('/items'));

  // Background requests are limited by the minute at any pace, so each test gets a home folder of its own.
  beforeEach(async () => {
    site = await startSite();
    ({ standIn } = site);
    ({ samples, world } = standIn);
    zhihu = connect(readSettings(site.env));
    out = mkdtempSync(path.join(site.home, '导出 '));
  });
  afterEach(async () => {
    await zhihu?.close();
    await site?.close();
  });

  it('saves an article with front matter, local pictures and comments', async () => {
    const report = await run(samples.article, { comments: true });
    assert.deepEqual(report.path, [`${samples.article.title} (article-${samples.article.id}).md`]);
    const text = textAt(report);
    assert.ok(
      text.startsWith(
        `---\ntitle: "${samples.article.title}"\nauthor: "林晚晴"\nurl: "${samples.article.url}"\n`,
      ),
    );
    for (const part of [
      '$f(t)$',
      '```python',
      '| 256 ',
      '## Comments',
      '> > **林晚晴** · author',
      'More replies on Zhihu: 5.',
    ])
      assert.ok(text.includes(part), part);
    assert.doesNotMatch(text, /zhimg/);
    const pictures = [...text.matchAll(/\]\((assets\/\w+\.png)/g)].map(([, file]) =>
      readFileSync(path.join(out, file)),
    );
    assert.equal(pictures.length, 4, 'the cover, two figures and a comment');
    assert.deepEqual(
      pictures[1],
      pictureAt(/data-original="https:\/\/[^/]+([^"]+)/.exec(samples.article.html)[1]),
    );
    assert.ok(
      textAt(await run(samples.article)).includes('## Comments'),
      'a later export keeps the comments',
    );
  });

  it('updates its own file under its old name, and leaves an edited or whole one alone', async () => {
    const article = world.addArticle({ html: '<p>开头</p><p>第一版</p>' });
    const first = await run(article);
    const change = async (fields) => {
      await forget(Object.assign(article, fields));
      return run(article);
    };
    await change({ title: '改了标题', html: '<p>开头</p><p>第二版</p>' });
    assert.match(textAt(first), /第二版/);
    assert.equal((await change({ withheld: 'truncated' })).counts.present, 1);
    appendFileSync(at(first), '我的笔记');
    assert.equal((await change({ withheld: undefined, html: '<p>第三版</p>' })).counts.edited, 1);
    assert.match(textAt(first), /第二版\n我的笔记$/);
    assert.equal(readdirSync(out).length, 1);
  });

  it('leaves a file alone that is edited while its pictures download', async () => {
    standIn.fail('zhimg.com', 'server-error');
    const first = await run(samples.pin);
    assert.equal(first.counts.missingPictures, 2);
    assert.match(textAt(first), /\(https:\/\/pic1\.zhimg\.com/);
    standIn.reset();
    standIn.fail('zhimg.com', (_, next) => (appendFileSync(at(first), '笔记'), next()));
    assert.equal((await run(samples.pin)).counts.edited, 1);
    assert.match(textAt(first), /笔记$/);
  });

  it('keeps a hostile title and body inside the folder, as text', async () => {
    const report = await run(samples.hostile);
    assert.deepEqual(readdirSync(out), report.path);
    const body = textAt(report).split('\n---\n')[1];
    assert.doesNotMatch(body, /(?<!\\)(<(script|img|b|iframe)|\[[^[\]]*\]\((javascript|command):)/);
    assert.match(body, /结尾也是正常的文字/);
  });

  it('resumes a cancelled collection from its page, with no request for any item', async () => {
    const stop = new AbortController();
    const onProgress = ({ done }) => done === 25 && stop.abort();
    const first = await run(samples.longCollection, { signal: stop.signal, onProgress });
    assert.equal(first.stoppedBy.code, 'CANCELLED');
    assert.ok(documents(first).length >= 25 && documents(first).length < 34);

    const seen = [];
    const second = await run(samples.longCollection, {
      onProgress: ({ done, total }) => total && seen.push([done, total]),
    });
    assert.deepEqual(
      [seen[0], seen.at(-1)],
      [
        [20, 34],
        [33, 34],
      ],
    );
    assert.equal(first.counts.saved + second.counts.saved, 34);
    assert.equal(documents(second).length, 34);
    assert.equal(existsSync(at(second, '.zhihu-export.json')), false);
    assert.equal(itemPages().length, 2);
    assert.deepEqual(
      standIn.paced().filter(({ path }) => /answer/.test(path)),
      [],
    );
  });

  it('starts again from a damaged bookmark, and writes only what is missing', async () => {
    const first = await run(samples.longCollection);
    rmSync(at(first, documents(first)[0]));
    const job = samples.longCollection.url;
    for (const bookmark of ['{', JSON.stringify({ version: 1, job, list: 0, cursor: 'stale', done: 20 })]) {
      writeFileSync(at(first, '.zhihu-export.json'), bookmark);
      const { counts, stoppedBy } = await run(samples.longCollection);
      assert.deepEqual([counts.saved + counts.present, stoppedBy], [34, undefined]);
      assert.ok(counts.saved <= 1);
    }
    assert.equal(documents(first).length, 34);
  });

  it('goes on past an item that is gone, and counts a video as skipped', async () => {
    const gone = world.addAnswer({ html: '<p>开头</p><p>其余</p>', withheld: 'truncated' });
    standIn.fail(gone.id, 'not-found');
    const report = await run(world.addColumn({ items: [gone, samples.video, samples.plainPin] }));
    assert.deepEqual(
      report.failed.map(({ url }) => url),
      [gone.url],
    );
    assert.match(report.summary().en, /^Exported 1 item\. Skipped 1 item .* Could not read 1 item\.$/);
  });

  it("saves all of a member's work, and a question with its answers", async () => {
    const works = ['answers', 'articles', 'pins'].flatMap((kind) => world.worksOf(samples.org, kind));
    works.push(
      world.addAnswer({ author: samples.org }),
      world.addArticle({ author: samples.org }),
      world.addPin({ author: samples.org }),
    );
    const member = await run(samples.org);
    assert.deepEqual(member.path, ['山海实验室 (member-shan-hai-lab)']);
    assert.equal(documents(member).length, works.length);
    assert.equal(documents(await run(samples.myAnswer.question)).length, 3);
  });

  it("rescues the library's copy of a deleted item", async () => {
    const pin = world.addPin({ html: '删掉之前读过' });
    await zhihu.content({ link: { type: 'pin', id: pin.id } });
    await forget(Object.assign(pin, { deleted: true }));
    const report = await run(pin);
    assert.match(textAt(report), /删掉之前读过/);
    assert.match(report.summary().en, /gone from Zhihu/);
  });

  describe('the export command', () => {
    it('prints the path, with progress and the summary on stderr', async () => {
      const { code, stdout, stderr } = await runCli(
        site,
        ['export', samples.collection.url, '--out', 'a/b'],
        { cwd: out },
      );
      assert.equal(code, 0, stderr);
      assert.equal(readdirSync(stdout.trim()).length, 6);
      assert.ok(
        stdout.endsWith(`${path.join('a', 'b', `值得重读 (collection-${samples.collection.id})`)}\n`),
      );
      assert.match(stderr, /1\/5 把远山[^]*Exported 5 items\./);
    });

    it('names the cause when the link or the folder will not do', async () => {
      writeFileSync(path.join(out, 'file'), '');
      const video = await runCli(site, ['export', samples.video.url], { cwd: out });
      const file = await runCli(site, ['export', samples.pin.url, '--out', 'file'], { cwd: out });
      const tab = await runCli(site, ['export', `zhihu.com/people/${samples.author.token}/asks`], {
        cwd: out,
      });
      assert.deepEqual([video.code, file.code, tab.code], [1, 1, 1]);
      assert.match(tab.stderr, /INVALID_URL: That tab/);
      assert.match(video.stderr, /INVALID_URL: A video/);
      assert.match(file.stderr, /The export folder cannot be used/);
    });
  });
});
