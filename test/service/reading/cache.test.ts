import assert from 'node:assert/strict';
import { setImmediate as tick } from 'node:timers/promises';
import { cancelled, ZhihuError } from '../../../src/model/error.ts';
import { Cache } from '../../../src/service/reading/cache.ts';

describe('the cache', () => {
  let cache, loads;
  beforeEach(() => {
    cache = new Cache(1000);
    loads = [];
  });

  /** Each load waits until the test settles it, or its signal aborts. */
  const read = (call = {}, fresh = false) =>
    cache.read('key', fresh, call, (shared) => {
      return new Promise((resolve, reject) => {
        loads.push({ call: shared, resolve, reject });
        shared.signal.addEventListener('abort', () => reject(cancelled()));
      });
    });

  async function settle(reading, value) {
    await tick();
    loads.at(-1).resolve(value);
    return reading;
  }

  it('merges reads in flight, answers later ones itself, and is renewed by a fresh one', async () => {
    assert.deepEqual(await settle(Promise.all([read(), read()]), [1]), [[1], [1]]);
    assert.deepEqual([await read(), loads.length], [[1], 1]);
    await settle(read({}, true), [2]);
    assert.deepEqual([await read(), loads.length], [[2], 2]);
  });

  it('stays within its size', () => {
    for (const key of ['a', 'b', 'c']) cache.keeper()(key, ['x'.repeat(400)]);
    assert.deepEqual(
      ['a', 'b', 'c'].map((key) => Boolean(cache.get(key))),
      [false, true, true],
    );
  });

  it('lets one caller cancel without the other, and stops when both have', async () => {
    const [one, other] = [new AbortController(), new AbortController()];
    const readings = [read({ signal: one.signal }), read({ signal: other.signal })];
    await tick();
    one.abort();
    await assert.rejects(readings[0], { code: 'CANCELLED' });
    assert.equal(loads[0].call.signal.aborted, false);
    other.abort();
    const later = read();
    await assert.rejects(readings[1], { code: 'CANCELLED' });
    assert.equal(loads[0].call.signal.aborted, true);
    assert.deepEqual(await settle(later, [3]), [3]);
  });

  it('moves waiting background work to the front when a person joins', async () => {
    const background = read({ background: true });
    await tick();
    assert.deepEqual(await settle(Promise.all([background, read()]), [1]), [[1], [1]]);
    assert.deepEqual(
      loads.map(({ call }) => [call.background, call.signal.aborted]),
      [
        [true, true],
        [false, false],
      ],
    );
  });

  it('does not repeat a background request that is already on its way', async () => {
    const background = read({ background: true });
    await tick();
    loads[0].call.onRequest();
    await settle(Promise.all([background, read()]), [1]);
    assert.equal(loads.length, 1);
  });

  it('keeps background work waiting when the person it joined is refused', async () => {
    const [person, background] = [read(), read({ background: true })];
    await tick();
    loads[0].reject(new ZhihuError('RATE_LIMITED', 'Too many.'));
    await assert.rejects(person, { code: 'RATE_LIMITED' });
    assert.deepEqual(await settle(background, [1]), [1]);
  });

  it('neither keeps nor shares a read that began before a drop', async () => {
    const before = read();
    await tick();
    cache.drop();
    const after = read();
    await settle(after, ['new']);
    loads[0].resolve(['old']);
    assert.deepEqual([await before, await after, cache.get('key')], [['old'], ['new'], ['new']]);
  });

  it('forgets an item that a fresh read finds deleted', async () => {
    await settle(read(), [1]);
    const again = read({}, true);
    await tick();
    loads[1].reject(new ZhihuError('NOT_FOUND', 'Gone.'));
    await assert.rejects(again);
    assert.equal(cache.get('key'), undefined);
  });
});
