import { readlink } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from 'playwright-core';
import { messageOf, ZhihuError } from '../model/error.ts';
import { ignore } from '../model/waiting.ts';
import { chromium } from './playwright.ts';
import { kill } from './processes.ts';

export interface LaunchOptions {
  executable: string;
  profileDir: string;
  window: boolean;
  desktop: Record<string, string>;
  proxy: string | undefined;
  noProxy: string | undefined;
  /** The browser of an owner that has died. If it will not give up the profile, it is killed. */
  orphan: number | undefined;
}

const LAUNCH_TIMEOUT_MS = 60_000;
/** A browser whose owner has died needs a moment to save its cookies and exit. */
const PROFILE_WAIT_MS = 6000;

function proxyOption({ proxy, noProxy }: LaunchOptions) {
  if (!proxy) return undefined;
  const url = URL.parse(proxy.includes('://') ? proxy : `http://${proxy}`);
  // The address may hold a password, so no message repeats it.
  if (!url)
    throw new ZhihuError('INVALID_PARAM', 'The proxy (HTTPS_PROXY or http.proxy) is not a valid address.');
  return {
    server: `${url.protocol.replace('socks5h', 'socks5')}//${url.host}`,
    bypass: noProxy,
    ...(url.username && {
      username: decodeURIComponent(url.username),
      password: decodeURIComponent(url.password),
    }),
  };
}

/** Chromium's lock is a link to `host-pid`, except on Windows. */
async function lockHolder(profileDir: string): Promise<number | undefined> {
  const target = await readlink(path.join(profileDir, 'SingletonLock')).catch(ignore);
  return Number(target?.split('-').at(-1)) || undefined;
}

function launchOnce(options: LaunchOptions): Promise<BrowserContext> {
  const env = { ...process.env, ...options.desktop, ZHIHU_ACCESS_SECRET: undefined };
  return chromium().launchPersistentContext(options.profileDir, {
    executablePath: options.executable,
    headless: !options.window,
    // Chromium cannot start its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
    viewport: options.window ? null : { width: 1280, height: 900 },
    args: ['--mute-audio', '--hide-crash-restore-bubble'],
    proxy: proxyOption(options),
    env,
    acceptDownloads: false,
    timeout: LAUNCH_TIMEOUT_MS,
    // The process's own front decides how it ends.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
}

const isProfileInUse = (error: unknown) =>
  /ProcessSingleton|existing browser session|profile (is|appears to be) (already )?in use|exitCode=21\b/i.test(
    messageOf(error),
  );

function explain(error: unknown, { executable, profileDir }: LaunchOptions): ZhihuError {
  if (error instanceof ZhihuError) return error;
  if (isProfileInUse(error)) {
    return new ZhihuError('BROWSER_ERROR', `Another browser has the profile ${profileDir} open.`, {
      hint: 'Close that browser, or the program that started it, and try again.',
    });
  }
  const lines = messageOf(error).split('\n');
  const cause = lines.find((line) =>
    /sandbox(ing)? failed|usable sandbox|shared libraries|X ?server/i.test(line),
  );
  return new ZhihuError(
    'BROWSER_ERROR',
    `${executable} did not start: ${(cause ?? lines[0] ?? '').slice(0, 300)}`,
  );
}

export async function launch(options: LaunchOptions): Promise<BrowserContext> {
  const deadline = Date.now() + PROFILE_WAIT_MS;
  let { orphan } = options;
  for (;;) {
    try {
      return await launchOnce(options);
    } catch (error) {
      if (!isProfileInUse(error)) throw explain(error, options);
      if (Date.now() > deadline) {
        if (!orphan || orphan !== (await lockHolder(options.profileDir))) throw explain(error, options);
        kill(orphan);
        orphan = undefined;
      }
      await sleep(300);
    }
  }
}
