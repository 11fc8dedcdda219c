import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { median, timed, withSite } from './measure.ts';

const node = (args, env) => promisify(execFile)(process.execPath, args, { env, cwd: import.meta.dirname });

const START_BROWSER = `
const start = performance.now();
const { chromium } = (await import('node:module')).createRequire(process.cwd())('playwright-core');
const browser = await chromium.launchPersistentContext(process.argv[1], { executablePath: process.env.ZHIHU_MCP_BROWSER_PATH });
const started = performance.now() - start;
await (await browser.pages()[0].goto(process.argv[2], { waitUntil: 'commit' })).text();
console.log(JSON.stringify({ started, loaded: performance.now() - start }));
await browser.close();`;

export const bareNode = () => timed(() => node(['-e', ''], { PATH: process.env.PATH }));

/** Playwright alone: how long it takes to start the browser, and to have one page's source. */
export const bareBrowser = () =>
  withSite(async ({ env, home, standIn }) => {
    const given = [path.join(home, 'browser-profile'), standIn.samples.answer.url];
    return JSON.parse((await node(['--input-type=module', '-e', START_BROWSER, ...given], env)).stdout);
  });

/** What no tool could beat on this machine: Node doing nothing, and Playwright opening one page. */
export const measureFloors = async () => ({
  bareNode: await median(bareNode, 15),
  firstPage: await median(async () => (await bareBrowser()).loaded),
});
