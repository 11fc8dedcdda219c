import { rmSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findChromium } from '../setup/chromium.mjs';
import { browserArgsFor, writeBrowserWrapper } from '../stand-in/browser.ts';
import { startStandIn } from '../stand-in/index.ts';
import { cookie, SEEDED_SESSION, sessionCookie } from '../stand-in/login.ts';

const removal = { recursive: true, force: true, maxRetries: 10 };

/** Visits a stand-in of its own, so that the visit is in no test's request log. */
async function seedProfile() {
  const folder = await mkdtemp(path.join(tmpdir(), 'zhihu-seed-'));
  process.once('exit', () => rmSync(folder, removal));
  const [standIn, { chromium }] = await Promise.all([startStandIn(), import('playwright-core')]);
  const cookies = [sessionCookie(SEEDED_SESSION), cookie('__zse_ck', standIn.login.challenge)];
  standIn.route('GET www/seed', () => ({ json: {}, headers: { 'set-cookie': cookies } }));
  try {
    const browser = await chromium.launchPersistentContext(folder, {
      executablePath: await findChromium(),
      args: browserArgsFor(standIn.port),
    });
    await browser
      .pages()[0]
      .goto('https://www.zhihu.com/seed')
      .finally(() => browser.close());
  } finally {
    await standIn.close();
  }
  return folder;
}

let seededProfile: Promise<string> | undefined;

/** A stand-in, a scratch home folder, and the environment that points the product at both. */
export async function startSite({ signedIn = true, env = {}, replyDelayMs = 0 } = {}) {
  const scratch = await mkdtemp(path.join(tmpdir(), 'zhihu-'));
  const home = path.join(scratch, 'home');
  await mkdir(home, { mode: 0o700 });
  if (signedIn)
    await cp(await (seededProfile ??= seedProfile()), path.join(home, 'browser-profile'), {
      recursive: true,
      filter: (file) => !/^Singleton|Cache$/.test(path.basename(file)),
    });

  const chromium = await findChromium();
  const standIn = await startStandIn({ replyDelayMs });
  const browserArgs = browserArgsFor(standIn.port);
  const inherited = Object.entries(process.env).filter(([name]) => !/^ZHIHU_|_proxy$/i.test(name));
  return {
    standIn,
    home,
    browserArgs,
    env: {
      ...Object.fromEntries(inherited),
      ZHIHU_MCP_HOME: home,
      ZHIHU_MCP_BROWSER_PATH: await writeBrowserWrapper(scratch, chromium, browserArgs),
      ZHIHU_MCP_MIN_INTERVAL_MS: '0',
      ZHIHU_MCP_MAX_PER_MINUTE: '10000',
      ZHIHU_MCP_WRITE_MIN_INTERVAL_MS: '0',
      ZHIHU_MCP_WRITE_MAX_PER_HOUR: '1000',
      // A test that names no open platform must not reach the real one.
      ZHIHU_OPEN_BASE_URL: `https://127.0.0.1:${standIn.port}`,
      ...env,
    } as Record<string, string>,
    async close() {
      await standIn.close();
      await rm(scratch, removal);
    },
  };
}

export type TestSite = Awaited<ReturnType<typeof startSite>>;
