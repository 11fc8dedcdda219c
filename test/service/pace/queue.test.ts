import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { mock } from 'node:test';
import fc from 'fast-check';
import { Pace } from '../../../src/service/pace/pace.ts';
import { attending, Queue } from '../../../src/service/pace/queue.ts';

const START = 1_800_000_000_000;

describe('the queue, on a simulated clock', () => {
  let home, pace, queue, sent;

  function newOwner(limits = {}) {
    pace = new Pace(() => ({ home, minIntervalMs: 1500, maxPerMinute: 20, ...limits }));
    queue = new Queue(pace, () => {});
  }

  /** Resolves with the error, if there is one. */
  const send = (name, call = {}, reply = undefined) =>
    queue
      .turn(call, async (depart) => {
        depart();
        sent.push({ name, at: Date.now() - START });
        await reply;
      })
      .catch((error) => error);

  async function pass(ms, step = 50) {
    for (let passed = 0; passed <= ms; passed += step) {
      await new Promise(setImmediate);
      if (passed < ms) mock.timers.tick(step);
    }
  }

  const names = () => sent.map(({ name }) => name);
  const gaps = () => sent.slice(1).map(({ at }, index) => at - sent[index].at);
  const busiestMinute = (list) =>
    Math.max(
      0,
      ...list.map((first) => list.filter(({ at }) => at >= first.at && at < first.at + 60_000).length),
    );

  async function fillTheMinute(count = 20) {
    for (let request = 0; request < count; request++) {
      send('earlier');
      await pass(1900, 100);
    }
    sent.length = 0;
  }

  beforeEach(() => {
    mock.timers.enable({ apis: ['setTimeout', 'Date'], now: START });
    home = mkdtempSync(path.join(tmpdir(), 'zhihu-pace-'));
    sent = [];
    newOwner();
  });

  afterEach(() => {
    mock.timers.reset();
    rmSync(home, { recursive: true });
  });

  it('sends the first request at once, and the rest 1.5 to 1.8 s apart', async () => {
    for (const name of 'abcdefgh') send(name);
    await pass(15_000);
    assert.deepEqual(names(), [...'abcdefgh']);
    assert.equal(sent[0].at, 0);
    for (const gap of gaps()) assert.ok(gap >= 1500 && gap <= 1850, `${gap}`);
  });

  for (const background of [false, true]) {
    it(`sends nothing when a hold starts during ${background ? 'a background' : "a person's"} turn`, async () => {
      const outcome = queue
        .turn({ background }, async (depart) => {
          await new Promise((resolve) => setTimeout(resolve, 1000));
          depart();
          sent.push({ at: Date.now() - START });
        })
        .catch((error) => error.code);
      await pass(500);
      pace.startHold('throttled', 'https://www.zhihu.com/');
      await pass(119_000, 500);
      assert.deepEqual(sent, []);
      await pass(3000);
      assert.deepEqual([await outcome, sent.length], background ? [undefined, 1] : ['RATE_LIMITED', 0]);
    });
  }

  it('tells background work that waits on a check how to end it', () => {
    const news = [];
    pace.startHold('human_check', 'https://www.zhihu.com/');
    send('export', { background: true, onProgress: ({ message }) => news.push(message.en) });
    assert.match(news.join(), /human check.*zhihu-mcp login/);
  });

  it('lets no later refusal shorten a hold, for the next owner either', () => {
    pace.startHold('blocked', 'https://www.zhihu.com/');
    const { until } = pace.hold;
    pace.startHold('throttled', 'https://www.zhihu.com/');
    newOwner();
    assert.equal(pace.hold.until, until);
  });

  it('serves a write, then people, then background work', async () => {
    send('first');
    send('export', { background: true });
    send('click');
    queue.reserving(1, {}, (call) => send('write', { ...call }));
    await pass(6000);
    assert.deepEqual(names(), ['first', 'write', 'click', 'export']);
  });

  it('drops cancelled work without spending a turn on it', async () => {
    const stop = new AbortController();
    send('first');
    const unwanted = send('unwanted', { signal: stop.signal });
    send('wanted');
    stop.abort();
    await pass(1900);
    assert.equal((await unwanted).code, 'CANCELLED');
    assert.deepEqual(names(), ['first', 'wanted']);
  });

  it('refuses a wait of over 30 s, and says when to come back', async () => {
    newOwner({ maxPerMinute: 2 });
    await fillTheMinute(2);
    const refusal = await send('third');
    assert.equal(refusal.code, 'RATE_LIMITED');
    assert.equal(refusal.details.retry_after_ms, 60_000 - 3800);
    await pass(refusal.details.retry_after_ms, 100);
    assert.equal(await send('again'), undefined);
  });

  it('shows a long wait, and tells the caller', async () => {
    await fillTheMinute();
    const progress = [];
    send('late', { onProgress: ({ message }) => progress.push(message.en) });
    assert.equal(queue.waitingUntil, START + 60_000);
    assert.deepEqual(progress, ['Waiting 22 s to keep a safe pace']);
    await pass(22_000, 500);
    assert.deepEqual([names(), queue.waitingUntil], [['late'], null]);
  });

  it('lets background work wait, at 12 a minute, with room left for a person', async () => {
    for (let item = 0; item < 30; item++) send('export', { background: true });
    await pass(30_000, 100);
    send('click');
    await pass(0);
    assert.equal(names().at(-1), 'click');
    await pass(120_000, 100);
    assert.equal(sent.length, 31);
    assert.equal(busiestMinute(sent.filter(({ name }) => name === 'export')), 12);
  });

  it("keeps a write's reserved reads from everyone else", async () => {
    newOwner({ maxPerMinute: 4 });
    await queue.reserving(3, {}, async (call) => {
      await send('click');
      assert.equal((await send('second click')).code, 'RATE_LIMITED');
      for (const name of 'abc') send(name, call);
      await pass(6000);
    });
    assert.deepEqual(names(), ['click', 'a', 'b', 'c']);
    await assert.rejects(queue.reserving(1, {}, assert.fail), { code: 'RATE_LIMITED' });
  });

  it('goes on past a stalled reply', async () => {
    send('stalled', {}, new Promise(() => {}));
    send('next');
    await pass(7000);
    assert.deepEqual(names(), ['stalled', 'next']);
  });

  it('is on disk before a request, so the next owner keeps the interval, even a laxer one', async () => {
    send('unanswered', {}, new Promise(() => {}));
    await pass(200);
    assert.equal(JSON.parse(readFileSync(path.join(home, 'pace.json'), 'utf8')).sent.length, 1);
    newOwner({ minIntervalMs: 0 });
    send('next');
    await pass(2500);
    assert.ok(gaps()[0] >= 1700, `${gaps()[0]}`);
  });

  it('in a hold: refuses people, keeps background work, passes the person who is dealing with it', async () => {
    await send('first');
    const waiting = send('click');
    send('export', { background: true });
    pace.startHold('human_check', 'https://www.zhihu.com/');
    queue.advance();
    assert.equal((await waiting).code, 'ANTI_CRAWLER');
    send('check', attending({}));
    await pass(10_000, 500);
    assert.deepEqual(names(), ['first', 'check']);
    pace.endHold();
    queue.advance();
    await pass(0);
    assert.equal(names().at(-1), 'export');
  });

  it('keeps a 429 across a restart, for everyone, until it has cooled down', async () => {
    pace.startHold('throttled', 'https://www.zhihu.com/');
    newOwner();
    assert.deepEqual((await send('click')).details, { retry_after_ms: 120_000 });
    assert.equal((await send('check', attending({}))).code, 'RATE_LIMITED');
    await pass(120_000, 60_000);
    assert.equal(await send('later'), undefined);
  });

  it('is not stuck after the clock was set back, or the file damaged', async () => {
    await send('first');
    mock.timers.setTime(START - 86_400_000);
    send('second');
    await pass(2000);
    writeFileSync(path.join(home, 'pace.json'), '{"vers');
    newOwner();
    await send('third');
    assert.deepEqual(names(), ['first', 'second', 'third']);
  });

  it('never breaks the pace, whatever arrives when', async () => {
    const arrival = fc.record({ afterMs: fc.constantFrom(0, 0, 500, 3000), background: fc.boolean() });
    const keepsPace = fc.asyncProperty(
      fc.array(arrival, { minLength: 30, maxLength: 50 }),
      async (arrivals) => {
        sent = [];
        for (const { afterMs, background } of arrivals) {
          await pass(afterMs, 250);
          send('any', { background });
        }
        await pass(300_000, 250);
        assert.ok(Math.min(...gaps()) >= 1500);
        assert.ok(busiestMinute(sent) <= 20);
      },
    );
    await fc.assert(keepsPace, { seed: 3, numRuns: 8 });
  });
});
