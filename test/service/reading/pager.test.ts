import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readCursor } from '../../../src/service/reading/cursor.ts';
import { Pager } from '../../../src/service/reading/pager.ts';

const seeded = { seed: 20260102, numRuns: 200 };
const upTo = (length) => Array.from({ length }, (_, at) => `row${at}`);

/** A list that Zhihu sends as `replies`. `after` says which reply follows which. */
function listOf(replies, after = (at) => (at + 1 < replies.length ? at + 1 : null)) {
  const load = async (place) => {
    const at = Number(place?.query ?? 0);
    load.calls++;
    return {
      place: { source: 0, query: String(at) },
      entries: (replies[at] ?? []).map((key) => ({ key, row: key })),
      next: after(at) === null ? null : { source: 0, query: String(after(at)) },
      total: null,
      notices: [],
    };
  };
  load.calls = 0;
  return load;
}

async function walk(load, limits, pagerFor) {
  const rows = [];
  let cursor;
  for (let turn = 0; cursor !== null; turn++) {
    assert.ok(turn < 1000);
    const limit = limits[turn % limits.length];
    const page = await pagerFor(turn).page('list', { cursor, limit }, load);
    assert.ok(page.rows.length <= limit);
    assert.equal(page.has_more, page.next_cursor !== null);
    assert.ok((page.next_cursor ?? '').length < 80);
    rows.push(...page.rows);
    cursor = page.next_cursor;
  }
  return rows;
}

const onePager = () => {
  const pager = new Pager();
  return () => pager;
};

const limits = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1 });

describe('the pager', () => {
  it('gives each row once, whatever the sizes and overlaps, and whichever process goes on', async () => {
    const cuts = fc.array(fc.record({ size: fc.integer({ min: 1, max: 30 }), overlap: fc.nat(15) }));
    const takeovers = fc.array(fc.boolean(), { minLength: 1 });
    const property = fc.asyncProperty(cuts, limits, takeovers, async (cuts, limits, takeovers) => {
      const all = upTo(cuts.reduce((sum, { size }) => sum + size, 0));
      let end = 0;
      const replies = cuts.map(({ size, overlap }) => all.slice(Math.max(0, end - overlap), (end += size)));
      let pager = new Pager();
      const pagerFor = (turn) => (takeovers[turn % takeovers.length] ? (pager = new Pager()) : pager);
      assert.deepEqual(await walk(listOf(replies), limits, pagerFor), all);
    });
    await fc.assert(property, seeded);
  });

  it('gives each row once when rows come again anywhere', async () => {
    const again = fc.array(fc.array(fc.constantFrom(...upTo(30)), { maxLength: 25 }));
    const property = fc.asyncProperty(again, limits, async (repeats, limits) => {
      const replies = repeats.map((rows, at) => [...rows, `new${at}`]);
      assert.deepEqual(await walk(listOf(replies), limits, onePager()), [...new Set(replies.flat())]);
    });
    await fc.assert(property, seeded);
  });

  it('goes on after the last row given when the reply has shifted', async () => {
    const first = await new Pager().page('list', { limit: 12 }, listOf([upTo(15)]));
    const shifted = listOf([['newer', ...upTo(15).filter((row) => row !== 'row11')]]);
    const second = await new Pager().page('list', { cursor: first.next_cursor, limit: 20 }, shifted);
    assert.deepEqual(second.rows, ['row12', 'row13', 'row14']);
  });

  it('gives the same page for the same cursor', async () => {
    const [pager, load] = [new Pager(), listOf([upTo(9)])];
    const { next_cursor: cursor } = await pager.page('list', { limit: 3 }, load);
    const second = await pager.page('list', { cursor, limit: 3 }, load);
    assert.deepEqual(await pager.page('list', { cursor, limit: 3 }, load), second);
  });

  it('passes an empty reply, and stops at a circle or at endless empty replies', async () => {
    assert.deepEqual(await walk(listOf([['a'], [], ['b']]), [20], onePager()), ['a', 'b']);
    assert.deepEqual(
      await walk(
        listOf([['a']], () => 0),
        [20],
        onePager(),
      ),
      ['a'],
    );
    assert.deepEqual(
      await walk(
        listOf([['a'], ['b']], (at) => 1 - at),
        [20],
        onePager(),
      ),
      ['a', 'b'],
    );
    const endless = listOf([], (at) => at + 1);
    const page = await new Pager().page('list', { limit: 20 }, endless);
    assert.deepEqual([page.has_more, endless.calls], [false, 3]);
    assert.match(page.notice.en, /nothing new/);
  });

  it("refuses garbage, a changed cursor and another list's, before loading anything", async () => {
    const { next_cursor: good } = await new Pager().page('list', { limit: 2 }, listOf([upTo(5)]));
    const changed = fc
      .tuple(fc.nat(good.length), fc.nat(3), fc.string({ maxLength: 3 }))
      .map(([at, cut, put]) => good.slice(0, at) + put + good.slice(at + cut));
    const load = listOf([]);
    const property = fc.asyncProperty(
      fc.oneof(changed, fc.string({ unit: 'binary' }), fc.webUrl()),
      async (cursor) => {
        fc.pre(cursor.trim() !== good && cursor.trim() !== '');
        await assert.rejects(new Pager().page('list', { cursor, limit: 2 }, load), { code: 'INVALID_PARAM' });
      },
    );
    await fc.assert(property, { ...seeded, numRuns: 1000 });
    await assert.rejects(new Pager().page('other', { cursor: good, limit: 2 }, load), /another list/);
    assert.equal(load.calls, 0);
    assert.deepEqual(readCursor(` ${good}\n`), readCursor(good));
  });
});
