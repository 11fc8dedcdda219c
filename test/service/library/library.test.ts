import assert from 'node:assert/strict';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { connect } from '../../../src/owner/connect.ts';
import { readSettings } from '../../../src/store/settings.ts';
import { startSite } from '../../support/site.ts';

describe('the library', () => {
  let site, standIn, samples, zhihu;

  const linkOf = ({ type, id }) => ({ type, id });
  const read = (item, fresh = false) => zhihu.content({ link: linkOf(item), fresh });
  const kept = (item) => zhihu.kept({ link: linkOf(item) });
  const star = (item, starred = true) => zhihu.star({ link: linkOf(item), starred });
  const idsOf = ({ rows }) => rows.map(({ id }) => id);
  const shelf = async (shelf = 'read') => idsOf(await zhihu.libraryItems({ shelf }));
  const search = async (query) => idsOf(await zhihu.searchLibrary({ query }));
  const fileOf = (name = '') => path.join(site.home, 'library', name);

  async function restart(env = {}) {
    await zhihu?.close();
    zhihu = connect(readSettings({ ...site.env, ...env }));
  }

  before(async () => {
    site = await startSite();
    ({ standIn } = site);
    ({ samples } = standIn);
    await restart();
  });
  beforeEach(async () => {
    standIn.reset();
    await zhihu.clearLibrary({ keep_starred: false });
  });
  after(async () => {
    await zhihu?.close();
    await site?.close();
  });

  it('opens what was read, with its first comments, after a restart with no network', async () => {
    const link = linkOf(samples.article);
    const live = await read(samples.article);
    const comments = await zhihu.comments({ link });
    await restart();
    standIn.switches.offline = true;

    const { notice, ...copy } = await read(samples.article);
    assert.deepEqual(copy, { ...JSON.parse(JSON.stringify(live)), source: 'library' });
    assert.ok(notice.en.includes(live.fetched_at.slice(0, 10)));
    const keptComments = await zhihu.comments({ link, limit: 3 });
    assert.deepEqual(keptComments.rows, comments.rows.slice(0, 3));
    assert.equal(keptComments.has_more, false);
    await assert.rejects(read(samples.article, true), { code: 'NETWORK_ERROR' });
    await assert.rejects(read(samples.pin), { code: 'NETWORK_ERROR' });
  });

  it('gives its copy at once and without a request', async () => {
    await read(samples.answer);
    standIn.clearLog();
    assert.equal((await kept(samples.answer)).content.source, 'library');
    assert.deepEqual(await kept(samples.pin), { content: null, starred: false });
    assert.deepEqual(standIn.paced(), []);
  });

  it('reports a deletion, and still holds the copy', async () => {
    const answer = standIn.world.addAnswer();
    await read(answer);
    answer.deleted = true;
    await zhihu.forget({ link: linkOf(answer) });
    await assert.rejects(read(answer), { code: 'NOT_FOUND' });
    assert.equal((await kept(answer)).content.html, answer.html);
  });

  it('takes a newer text, but never a truncated one for a whole one', async () => {
    const answer = standIn.world.addAnswer({ html: '<p>开头</p><p>旧稿</p>' });
    await read(answer);
    assert.deepEqual(await search('旧稿'), [answer.id]);
    answer.html = '<p>开头</p><p>新稿</p>';
    await read(answer, true);
    assert.deepEqual(await search('旧稿'), []);
    answer.withheld = 'paid';
    assert.equal((await read(answer, true)).truncated, true);
    assert.deepEqual(await search('新稿'), [answer.id]);
    assert.equal((await kept(answer)).content.html, answer.html);
  });

  it('finds short Chinese words and any spelling of a Latin one, titles first', async () => {
    const titled = standIn.world.addArticle({ title: '远山的画法', html: '<p>用 C++ (a+b)* 画。</p>' });
    const mention = standIn.world.addArticle({
      html: `<p>${'铺垫。'.repeat(99)}看<b>远</b>山，用 NumPy。</p>`,
    });
    await read(titled);
    await read(mention);
    assert.deepEqual(await search('远山'), [titled.id, mention.id]);
    for (const query of ['numpy', 'ＮＵＭＰＹ', ' 远山\u3000numpy ', '“远山”，铺垫'])
      assert.deepEqual(await search(query), [mention.id], query);
    assert.deepEqual(await search('c++ (a+b)*'), [titled.id]);
    assert.deepEqual(await search('山远'), []);
    assert.match((await zhihu.searchLibrary({ query: 'numpy' })).rows[0].excerpt, /^….*看远山，用 NumPy。$/);
    await assert.rejects(search('  '), { code: 'INVALID_PARAM' });
  });

  it('pages without skipping or repeating while items are being read', async () => {
    const items = Array.from({ length: 5 }, () => standIn.world.addAnswer());
    for (const item of items) await read(item);
    const first = await zhihu.libraryItems({ shelf: 'read', limit: 2 });
    await read(samples.answer);
    const rest = await zhihu.libraryItems({ shelf: 'read', cursor: first.next_cursor });
    assert.deepEqual([...idsOf(first), ...idsOf(rest)], items.map(({ id }) => id).reverse());
    assert.equal(rest.next_cursor, null);
    await assert.rejects(zhihu.libraryItems({ shelf: 'starred', cursor: first.next_cursor }), {
      code: 'INVALID_PARAM',
    });
  });

  it('keeps a starred item, even one never opened, when the rest is cleared', async () => {
    await read(samples.answer);
    await star(samples.pin);
    await assert.rejects(star(samples.deletedPin), { code: 'NOT_FOUND' });
    await zhihu.clearLibrary({ keep_starred: true });
    assert.deepEqual(await shelf(), [samples.pin.id]);
    assert.deepEqual(await shelf('starred'), [samples.pin.id]);
    await star(samples.pin, false);
    assert.deepEqual(await shelf('starred'), []);
  });

  it('loses only the damaged entry, and repairs it on the next read', async () => {
    await read(samples.answer);
    await read(samples.pin);
    await shelf();
    writeFileSync(fileOf(`pin-${samples.pin.id}.json`), '{"version":1,"cont');
    rmSync(fileOf(`answer-${samples.answer.id}.words`));
    const page = await zhihu.libraryItems({ shelf: 'read' });
    assert.deepEqual(idsOf(page), [samples.answer.id]);
    assert.match(page.notice.en, /Damaged/);
    await read(samples.pin);
    await read(samples.answer);
    assert.deepEqual(await shelf(), [samples.answer.id, samples.pin.id]);
    assert.deepEqual(await search('贝叶斯'), [samples.answer.id]);
  });

  it('still reads when the library cannot be written', async () => {
    writeFileSync(fileOf(), 'a file in the way');
    assert.equal((await read(samples.answer)).id, samples.answer.id);
    assert.equal((await zhihu.comments({ link: linkOf(samples.answer) })).has_more, true);
  });

  it('keeps nothing from background work', async () => {
    await zhihu.content({ link: linkOf(samples.answer) }, { background: true });
    assert.deepEqual(await shelf(), []);
  });

  it('neither keeps nor serves anything when switched off, and can still be cleared', async () => {
    await read(samples.answer);
    await restart({ ZHIHU_MCP_LIBRARY: '0' });
    const files = readdirSync(fileOf());
    await read(samples.pin);
    assert.deepEqual(await shelf(), []);
    assert.equal((await kept(samples.answer)).content, null);
    await assert.rejects(star(samples.pin), /switched off/);
    assert.deepEqual(readdirSync(fileOf()), files);
    await zhihu.clearLibrary({ keep_starred: false });
    assert.equal(existsSync(fileOf()), false);
  });
});
