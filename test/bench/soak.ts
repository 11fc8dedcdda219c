import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { insteadServe } from '../stand-in/faults.ts';
import { startMcp } from '../support/mcp.ts';
import { browsersOf, ownerOf, wrapBrowser } from '../support/processes.ts';
import { startSite } from '../support/site.ts';
import { soakCalls } from './soak-calls.ts';

const SEED = 8;
const CALLS = 5000;
const PROCESSES = 4;
const TIMEOUT_MS = 15_000;
/** Measured after each fifth. The first is past the warming up. */
const ROUNDS = 5;
const CANCELLED_PER_HUNDRED = 5;

/** How many requests in 10,000 get each fault, and the errors that it excuses. None starts a hold. */
const faults = {
  signature: [100, 'ANTI_CRAWLER'],
  'zse-ck': [20, 'ANTI_CRAWLER'],
  'broken-json': [50, 'PARSE_ERROR'],
  'changed-shape': [50, 'PARSE_ERROR'],
  'no-state': [50, 'PARSE_ERROR'],
  'another-item': [100, 'PARSE_ERROR', 'NOT_FOUND'],
  'server-error': [30, 'SERVICE_ERROR'],
  'bad-gateway': [30, 'SERVICE_ERROR'],
  cut: [50, 'NETWORK_ERROR'],
  stall: [5, 'NETWORK_ERROR'],
};

/** Whole numbers below a bound, the same in every run. */
function dice(seed) {
  const rolls = fc.sample(fc.nat(), { seed, numRuns: 200_000, unbiased: true });
  let next = 0;
  return (bound) => rolls[next++ % rolls.length] % bound;
}

/** Returns the list of excused errors, which grows with each fault that is served. */
function switchFaultsOn(standIn) {
  const roll = dice(SEED + 1);
  const excused = [];
  const isOurs = ({ host, navigation, path, signed }) =>
    !host.startsWith('pic') && !signed && (navigation || path.startsWith('/api/'));
  const isContent = ({ path }) => /\/(answers?|articles|p|pins?)\/\d+$/.test(path);
  const anotherItem = (request, next) => {
    const { article, pin, answer } = standIn.samples;
    const other = /\/pins?\//.test(request.path) ? pin : /\/answers?\//.test(request.path) ? answer : article;
    return insteadServe(request.url.replace(/\d+(?=$|\?)/, other.id))(request, next);
  };
  for (const [name, [share, ...errors]] of Object.entries(faults)) {
    const swaps = name === 'another-item';
    const strikes = (request) =>
      isOurs(request) &&
      (!swaps || isContent(request)) &&
      roll(10_000) < share &&
      excused.push({ errors, at: Date.now() }) > 0;
    standIn.fail(strikes, swaps ? anotherItem : name);
  }
  return excused;
}

/** Resident memory in MiB. Memory that processes share counts once for each. */
function residentMiB(isCounted) {
  const rows = execFileSync('ps', ['-axww', '-o', 'pid=,rss=,args='], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
    .split('\n')
    .map((line) => /(\d+)\s+(\d+)\s+(.*)/.exec(line))
    .filter((row) => row && isCounted(Number(row[1]), row[3]));
  return Math.round(rows.reduce((sum, row) => sum + Number(row[2]), 0) / 1024);
}

async function measure(home) {
  const owner = ownerOf(home).pid;
  process.kill(owner, 'SIGUSR2');
  // Tabs that were given up are still closing.
  await sleep(2000);
  const [port] = readFileSync(path.join(home, 'browser-profile', 'DevToolsActivePort'), 'utf8').split('\n');
  const targets = await (await fetch(`http://127.0.0.1:${port}/json/list`)).json();
  return {
    processes: [owner, ...browsersOf(home).map(({ pid }) => pid)],
    heap: Math.round(Number(readFileSync(path.join(home, 'heap-used'))) / 2 ** 20),
    owner: residentMiB((pid) => pid === owner),
    browser: residentMiB((_, args) => args.includes(`--user-data-dir=${home}`)),
    pages: targets.filter(({ type }) => type === 'page').length,
  };
}

/** Mixed calls from several MCP servers, with faults on. Throws on wrong content or an error that no fault explains. */
export async function* soak() {
  const site = await startSite({
    env: { ZHIHU_MCP_MAX_PER_MINUTE: '100000', ZHIHU_MCP_NAV_TIMEOUT_MS: String(TIMEOUT_MS) },
  });
  site.env.ZHIHU_MCP_BROWSER_PATH = wrapBrowser(site, '--remote-debugging-port=0');
  const NODE_OPTIONS = `--expose-gc --require ${JSON.stringify(path.join(import.meta.dirname, 'heap-probe.cjs'))}`;
  const { standIn } = site;
  const agents = [];
  const counts = { right: 0, failed: 0, cancelled: 0, requests: 0 };
  const samples = [];
  try {
    while (agents.length < PROCESSES) agents.push(await startMcp(site, { env: { NODE_OPTIONS } }));
    await agents[0].ok('zhihu_check_login');
    const excused = switchFaultsOn(standIn);
    const roll = dice(SEED);
    const nextCall = soakCalls(standIn, roll);

    async function callOnce(agent) {
      const { tool, input, check, done, shared } = nextCall();
      const signal = roll(100) < CANCELLED_PER_HUNDRED ? AbortSignal.timeout(roll(150)) : undefined;
      // A shared read may join a request that a fault has already struck.
      const since = Date.now() - (shared ? TIMEOUT_MS : 0);
      const result = await agent.call(tool, input, { signal }).catch((error) => {
        if (!signal?.aborted) throw error;
      });
      const story = `${tool} ${JSON.stringify(input)} gave ${JSON.stringify(result)?.slice(0, 2000)}`;
      if (result?.ok) assert.ok(check(result), story);
      else if (result)
        assert.ok(
          excused.some(({ errors, at }) => at >= since && errors.includes(result.error)),
          story,
        );
      counts[result ? (result.ok ? 'right' : 'failed') : 'cancelled']++;
      done();
    }

    for (let round = 0; round < ROUNDS; round++) {
      let left = CALLS / ROUNDS;
      await Promise.all(
        agents.map(async (agent) => {
          while (left-- > 0) await callOnce(agent);
        }),
      );
      counts.requests += standIn.paced().length;
      standIn.clearLog();
      samples.push(await measure(site.home));
      assert.deepEqual(samples.at(-1).processes, samples[0].processes, 'A restart would hide any growth.');
    }

    const series = (key, unit = '') => `${samples.map((sample) => sample[key]).join(', ')}${unit}`;
    const each = `after each ${CALLS / ROUNDS} calls`;
    yield [
      `${CALLS} calls from ${PROCESSES} processes`,
      `${counts.right} right, ${counts.failed} failed by a fault, ${counts.cancelled} cancelled, none wrong; ${counts.requests} requests, ${excused.length} faults`,
    ];
    yield [`The owner's live heap ${each}`, series('heap', ' MiB'), '', 'Flat'];
    yield [`The owner's resident memory ${each}`, series('owner', ' MiB'), '', 'Flat'];
    yield [`The browser's memory ${each}`, series('browser', ' MiB'), '', 'Flat'];
    yield [`Open pages ${each}`, series('pages'), '', 'Flat'];
  } finally {
    // The owner goes last, so that nobody takes over.
    for (const agent of agents.toReversed()) await agent.close();
    await site.close();
  }
}
