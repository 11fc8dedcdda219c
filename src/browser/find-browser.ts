import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import which from 'which';
import { ZhihuError } from '../model/error.ts';
import { chromium } from './playwright.ts';

interface FoundBrowser {
  /** Absent for an executable that the user named. */
  channel?: string;
  path: string;
}

interface Places {
  commands: string[];
  mac: string;
  windows: string;
}

function family(commands: string[], mac: string, windows: string, exe: string): Places {
  return { commands, mac, windows: `${windows}/Application/${exe}` };
}

const places: Record<string, Places | undefined> = {
  chrome: family(['google-chrome', 'google-chrome-stable'], 'Google Chrome', 'Google/Chrome', 'chrome.exe'),
  'chrome-beta': family(['google-chrome-beta'], 'Google Chrome Beta', 'Google/Chrome Beta', 'chrome.exe'),
  'chrome-dev': family(['google-chrome-unstable'], 'Google Chrome Dev', 'Google/Chrome Dev', 'chrome.exe'),
  'chrome-canary': family(
    ['google-chrome-canary'],
    'Google Chrome Canary',
    'Google/Chrome SxS',
    'chrome.exe',
  ),
  msedge: family(
    ['microsoft-edge', 'microsoft-edge-stable'],
    'Microsoft Edge',
    'Microsoft/Edge',
    'msedge.exe',
  ),
  'msedge-beta': family(['microsoft-edge-beta'], 'Microsoft Edge Beta', 'Microsoft/Edge Beta', 'msedge.exe'),
  'msedge-dev': family(['microsoft-edge-dev'], 'Microsoft Edge Dev', 'Microsoft/Edge Dev', 'msedge.exe'),
  chromium: family(['chromium', 'chromium-browser'], 'Chromium', 'Chromium', 'chrome.exe'),
};

const PLAYWRIGHT = 'playwright';

/** On Windows `which` looks in the current folder first, where a cloned repository could put a program. */
const onPath = (command: string) =>
  (which.sync(command, { nothrow: true, all: true }) ?? []).filter(
    (file) => path.dirname(path.resolve(file)) !== process.cwd(),
  );

function locate(channel: string): string | undefined {
  if (channel === PLAYWRIGHT) return [chromium().executablePath()].find(existsSync);
  const place = places[channel];
  if (!place) {
    throw new ZhihuError('BROWSER_ERROR', `"${channel}" is not a browser channel.`, {
      hint: `Set ZHIHU_MCP_BROWSER_CHANNEL to one of: ${[...Object.keys(places), PLAYWRIGHT].join(', ')}.`,
    });
  }
  const { LOCALAPPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32 } = process.env;
  return [
    ...['/', homedir()].map((root) =>
      path.join(root, `Applications/${place.mac}.app/Contents/MacOS/${place.mac}`),
    ),
    ...[LOCALAPPDATA, PROGRAMFILES, programFiles32].map((root) => root && path.join(root, place.windows)),
    ...place.commands.flatMap(onPath),
  ].find((file): file is string => !!file && existsSync(file));
}

function firstInstalled(channels: string[]): FoundBrowser | undefined {
  for (const channel of channels) {
    const file = locate(channel);
    if (file) return { channel, path: file };
  }
  return undefined;
}

const chooseAnother = 'name another with ZHIHU_MCP_BROWSER_PATH or ZHIHU_MCP_BROWSER_CHANNEL';

function findMaker(maker: FoundBrowser): FoundBrowser {
  const found = existsSync(maker.path) ? maker : firstInstalled(maker.channel ? [maker.channel] : []);
  if (found) return found;
  throw new ZhihuError('BROWSER_ERROR', `The browser that made this profile is gone: ${maker.path}`, {
    hint: `Install it again, or ${chooseAnother}. You may then have to sign in again.`,
    ...(maker.channel === PLAYWRIGHT && { action: 'install_browser' }),
  });
}

/** The user's choice; else the browser that made the profile; else the first that is installed. */
export function findBrowser(
  { browserPath, browserChannel }: { browserPath?: string; browserChannel?: string },
  maker?: FoundBrowser,
): FoundBrowser {
  if (browserPath) {
    if (existsSync(browserPath)) return { path: browserPath };
    throw new ZhihuError('BROWSER_ERROR', `There is no browser at ${browserPath}.`, {
      hint: 'Correct or remove ZHIHU_MCP_BROWSER_PATH (the setting zhihu.browserPath).',
    });
  }
  const chosen = firstInstalled(browserChannel ? [browserChannel] : []);
  if (chosen) return chosen;
  if (maker) return findMaker(maker);
  const found = firstInstalled(['chrome', 'msedge', 'chromium', PLAYWRIGHT]);
  if (found) return found;
  throw new ZhihuError('BROWSER_ERROR', 'No Chrome, Edge or Chromium was found.', {
    hint: `Install Chrome or Edge, run "Zhihu: Install Browser" or \`npx playwright-core install chromium\`, or ${chooseAnother}.`,
    action: 'install_browser',
  });
}

/** Playwright's installer, which the build copies into `distFolder`. */
export const playwrightCli = (distFolder: string) =>
  path.join(distFolder, 'node_modules/playwright-core/cli.js');
