import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { median, timed, withSite } from './measure.ts';

const node = (args, env) => promisify(execFile)(process.execPath, args, { env, cwd: import.meta.dirname });

const START_BROWSER = `
const start = performance.now();
const { chromium } = await import('playwright-core');
const browser = await chromium.launchPersistentContext(process.argv[1], { executablePath: process.env.ZHIHU_MCP_BROWSER_PATH });
const started = performance.now() - start;
await (await browser.pages()[0].goto(process.argv[2], { waitUntil: 'commit' })).text();
console.log(JSON.stringify({ started, loaded: performance.now() - start }));
await browser.close();`;

/** What no tool could beat on this machine: Node doing nothing, and Playwright opening one page. */
export async function measureFloors() {
  const bareNode = await median(() => timed(() => node(['-e', ''], { PATH: process.env.PATH })), 15);
  const runs = [];
  const browserStart = await median(() =>
    withSite(async ({ env, home, standIn }) => {
      const args = [
        '--input-type=module',
        '-e',
        START_BROWSER,
        path.join(home, 'browser-profile'),
        standIn.samples.answer.url,
      ];
      runs.push(JSON.parse((await node(args, env)).stdout));
      return runs.at(-1).started;
    }),
  );
  return { bareNode, browserStart, firstPage: await median((run) => runs[run].loaded) };
}
