import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { _electron, chromium } from 'playwright-core';
import { findChromium } from '../../setup/chromium.mjs';
import {
  chosenEditor,
  downloadVsCode,
  editorProfile,
  findCodeServer,
  installInCodeServer,
  startCodeServer,
} from '../../setup/editors.mjs';
import { run } from '../../setup/programs.mjs';
import { quietSettings } from '../../setup/quiet-settings.mjs';

export const usesCodeServer = () =>
  (chosenEditor() ?? (findCodeServer() ? 'code-server' : 'vscode')) === 'code-server';

export const testSettings = {
  ...quietSettings,
  'chat.disableAIFeatures': false,
  'files.simpleDialog.enable': true,
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.titleBarStyle': 'custom',
  // On a slow machine a webview takes the focus late, and would close the box that a test has just opened.
  'workbench.quickOpen.closeOnFocusLost': false,
  'workbench.reduceMotion': 'on',
};

/** A throwaway profile, with an empty folder to open. */
export function scratchProfile() {
  const profile = editorProfile(realpathSync(mkdtempSync(path.join(tmpdir(), 'zhihu-editor-'))));
  const workspace = path.join(profile.folder, 'workspace');
  mkdirSync(workspace);
  const remove = () => rm(profile.folder, { recursive: true, force: true, maxRetries: 10 });
  return { ...profile, workspace, remove };
}

/** The developer's own secret must never reach a test. */
export const editorEnv = (site, more) => ({ ZHIHU_ACCESS_SECRET: '', ...site.env, ...more });

export const desktopArgs = (site, profile, folder) => [
  ...profile.args,
  ...site.browserArgs,
  ...['--no-sandbox', '--disable-updates', '--disable-workspace-trust', '--skip-welcome'],
  folder,
];

/** `payload` maps a workbench option, such as extensionTestsPath, to a path. */
export async function launchCodeServer(site, profile, { env, folder, viewport, vsix, payload = {} }) {
  if (vsix) installInCodeServer(profile, vsix);
  const [server, browser] = await Promise.all([
    startCodeServer(profile, { env: editorEnv(site, env) }),
    chromium.launch({ executablePath: findChromium(), args: site.browserArgs }),
  ]);
  const close = () => browser.close().finally(server.close);
  try {
    const context = await browser.newContext({
      viewport,
      locale: 'en-US',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const address = new URL(server.address);
    const remote = (file) => `vscode-remote://${address.host}${file}`;
    address.searchParams.set('folder', folder);
    address.searchParams.set(
      'payload',
      JSON.stringify(Object.entries(payload).map(([key, file]) => [key, remote(file)])),
    );
    const page = await context.newPage();
    await page.goto(address.href, { timeout: 90_000 });
    return { page, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function launchDesktop(site, profile, { env, folder, viewport, vsix }) {
  const executablePath = await downloadVsCode();
  if (vsix) {
    run(resolveCliPathFromVSCodeExecutablePath(executablePath), [
      ...profile.args,
      '--install-extension',
      vsix,
    ]);
  }
  const { ELECTRON_RUN_AS_NODE, ...inherited } = editorEnv(site, env);
  const desktop = await _electron.launch({
    executablePath,
    env: inherited,
    args: desktopArgs(site, profile, folder),
  });
  const page = await desktop.firstWindow();
  await page.setViewportSize(viewport);
  return { page, close: () => desktop.close() };
}
