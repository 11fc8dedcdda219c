import assert from 'node:assert/strict';
import { ZhihuError } from '../../../src/model/error.ts';
import { PagedList } from '../../../src/vscode/explorer/paged-list.ts';

/** A list whose reads stay open until the test answers them. */
function listWithReads() {
  const reads = [];
  const read = (input, call) =>
    new Promise((resolve, reject) => reads.push({ input, call, resolve, reject }));
  const list = new PagedList({ read, keyOf: String }, () => {});
  const answer = async (rows, next_cursor = null, index = -1) => {
    reads.at(index).resolve({ rows, next_cursor, has_more: next_cursor !== null, total: null });
    await new Promise(setImmediate);
  };
  return { list, reads, answer, shown: () => [...list.entries.values()] };
}

describe('a paged list', () => {
  it('reads one page for two clicks, and shows a repeated entry once', async () => {
    const { list, reads, answer, shown } = listWithReads();
    list.more();
    list.more();
    await answer([1, 2], 'second');
    list.more();
    await answer([2, 3]);
    list.more();
    assert.deepEqual(
      reads.map(({ input }) => input.cursor),
      [undefined, 'second'],
    );
    assert.deepEqual([shown(), list.state], [[1, 2, 3], 'complete']);
  });

  it('keeps its entries through a failure, and retries the same page', async () => {
    const { list, reads, answer, shown } = listWithReads();
    list.more();
    await answer([1], 'second');
    const failing = list.more();
    reads[1].reject(new ZhihuError('NETWORK_ERROR', 'Cut off.'));
    await failing;
    assert.deepEqual([shown(), list.state, list.failure.error], [[1], 'failed', 'NETWORK_ERROR']);
    list.more();
    assert.equal(reads[2].input.cursor, 'second');
  });

  it('cancels and ignores a read from before it was cleared', async () => {
    const { list, reads, answer, shown } = listWithReads();
    list.more();
    list.clear({ fresh: true });
    list.more();
    await answer(['new']);
    await answer(['old'], 'second', 0);
    assert.deepEqual([shown(), reads[0].call.signal.aborted, reads[1].input.fresh], [['new'], true, true]);
  });

  it('loads all in the background, until stopped or a page brings nothing new', async () => {
    const { list, reads, answer } = listWithReads();
    list.more();
    await answer([1], 'a');
    list.all();
    await answer([2], 'b');
    list.stop();
    assert.deepEqual(
      reads.map(({ call }) => call.background),
      [false, true, true],
    );
    assert.ok(reads[2].call.signal.aborted);
    list.all();
    await answer([2], 'c');
    assert.deepEqual([reads.length, list.state], [4, 'more']);
  });

  it('renews as much as was shown', async () => {
    const { list, answer, shown } = listWithReads();
    list.more();
    await answer([1], 'a');
    list.more();
    await answer([2], 'b');
    list.renew();
    assert.deepEqual(shown(), [1, 2]);
    await answer([0], 'a');
    await answer([1], 'b');
    assert.deepEqual([shown(), list.state], [[0, 1], 'more']);
  });
});
