import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { eventually } from '../support/editor/eventually.ts';
import { runCli, startMcp } from '../support/mcp.ts';
import { browsersOf, ownerOf } from '../support/processes.ts';
import { startSite } from '../support/site.ts';

describe('many processes, one browser', function () {
  this.timeout(400_000);
  let site, clients;

  const start = async () => {
    const client = await startMcp(site);
    clients.push(client);
    return client;
  };

  const addAnswers = (count) =>
    Array.from({ length: count }, (_, index) =>
      site.standIn.world.addAnswer({ html: `<p>第${index}篇</p>` }),
    );

  function assertPaceHeld(intervalMs) {
    const times = site.standIn.paced().map(({ at }) => at);
    const gaps = times.slice(1).map((at, index) => at - times[index]);
    assert.ok(Math.min(...gaps) >= intervalMs, `gaps: ${gaps}`);
  }

  beforeEach(async () => {
    clients = [];
    site = await startSite({ env: { ZHIHU_MCP_MIN_INTERVAL_MS: '', ZHIHU_MCP_MAX_PER_MINUTE: '' } });
  });

  afterEach(async () => {
    await Promise.all(clients.map((client) => client.close()));
    await site.close();
  });

  it('serves eight agents that start at once, at the default pace and one request each', async () => {
    const reads = addAnswers(8).map(async ({ url }) => (await start()).ok('zhihu_get_content', { url }));
    for (const [index, { body }] of (await Promise.all(reads)).entries())
      assert.match(body, RegExp(`第${index}篇`));
    assert.equal(browsersOf(site.home).length, 1);
    assert.equal(site.standIn.paced().length, 8);
    assertPaceHeld(1500);
  });

  it('serves eight commands that start at once, each leaving when it is done', async () => {
    const results = await Promise.all(addAnswers(8).map(({ url }) => runCli(site, ['read', url])));
    for (const [index, { stdout, stderr }] of results.entries())
      assert.match(stdout, RegExp(`第${index}篇`), stderr);
    assertPaceHeld(1500);
    assert.deepEqual([ownerOf(site.home), browsersOf(site.home)], [null, []]);
  });

  it('merges the same read from several processes into one request', async () => {
    const { url } = site.standIn.samples.answer;
    const agents = await Promise.all([start(), start(), start()]);
    await Promise.all(agents.map((agent) => agent.ok('zhihu_get_content', { url })));
    assert.equal(site.standIn.paced().length, 1);
  });

  it('loses no read, and leaves no lock or browser, when the owner is killed 20 times', async () => {
    site.env.ZHIHU_MCP_MAX_PER_MINUTE = '1000';
    site.standIn.switches.replyDelayMs = 400;
    const delays = fc.sample(fc.integer({ min: 0, max: 2200 }), { seed: 20, numRuns: 20, unbiased: true });
    let owner = await start();
    await owner.ok('zhihu_check_login');
    for (const [index, answer] of addAnswers(20).entries()) {
      const guest = await start();
      assert.equal(ownerOf(site.home).pid, owner.transport.pid);
      const read = guest.ok('zhihu_get_content', { url: answer.url });
      // The pace and the reply take 1.9 s or more, so most kills land in the wait and the rest on the request.
      await sleep(delays[index]);
      process.kill(owner.transport.pid, 'SIGKILL');
      assert.match((await read).body, RegExp(`第${index}篇`));
      await guest.ok('zhihu_get_content', { url: answer.url });
      owner = guest;
    }
    assertPaceHeld(1500);
    await eventually(() => assert.equal(browsersOf(site.home).length, 1));
    await owner.close();
    await eventually(() => assert.deepEqual([ownerOf(site.home), browsersOf(site.home)], [null, []]));
    assert.equal(readdirSync(path.join(site.home, 'owner')).length, 1);
  });

  it('never takes over from a suspended owner, and names it instead of waiting for ever', async () => {
    const { url } = site.standIn.samples.answer;
    const owner = await start();
    await owner.ok('zhihu_get_content', { url });
    const { pid } = owner.transport;
    process.kill(pid, 'SIGSTOP');
    const { code, stderr } = await runCli(site, ['read', url]).finally(() => process.kill(pid, 'SIGCONT'));
    assert.equal(code, 1);
    assert.match(stderr, RegExp(`Process ${pid}, which owns the browser, is not answering`));
    assert.equal(ownerOf(site.home).pid, pid);
    assert.equal((await runCli(site, ['read', url])).code, 0);
  });
});
