import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import path from 'node:path';
import { isFile, onPath } from './programs.mjs';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((app) =>
      ['/', homedir()].map((base) => path.join(base, 'Applications', `${app}.app`, 'Contents', 'MacOS', app)),
    );
  }
  if (process.platform === 'win32') {
    const bases = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
      (name) => process.env[name] ?? [],
    );
    return [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ].flatMap((file) => bases.map((base) => path.join(base, file)));
  }
  return ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];
}

const playwrightsOwn = () => createRequire(import.meta.url)('playwright-core').chromium.executablePath();

/** The path of a Chromium, Chrome or Edge for tests and the demo, or undefined when there is none. */
export const findChromium = () =>
  names.map(onPath).find(Boolean) ?? usualPlaces().find(isFile) ?? [playwrightsOwn()].find(isFile);
