import path from 'node:path';
import { root } from '../setup/programs.mjs';
import { eventually } from './editor/eventually.ts';
import {
  launchCodeServer,
  launchDesktop,
  scratchProfile,
  testSettings,
  usesCodeServer,
} from './editor/launch.ts';

export { eventually, until } from './editor/eventually.ts';

const themes = {
  light: { name: 'Light Modern', className: 'vs' },
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  'high-contrast': { name: 'Default High Contrast', className: 'hc-black' },
};

/** Opens a real workbench with the built extension, or with `vsix`, on a site from `startSite`. */
export async function startEditor(site, options = {}) {
  const { theme = 'light', vsix, viewport = { width: 1280, height: 800 } } = options;
  const profile = scratchProfile();
  const folder = options.folder ?? profile.workspace;
  let settings = { ...testSettings, 'workbench.colorTheme': themes[theme].name, ...options.settings };
  profile.writeSettings(settings);
  if (!vsix) profile.install(root);

  const launch = usesCodeServer() ? launchCodeServer : launchDesktop;
  const { page, close } = await launch(site, profile, { env: options.env, folder, viewport, vsix });
  page.setDefaultTimeout(60_000);
  const quickInput = page.locator('.quick-input-widget');
  const input = quickInput.locator('.quick-input-box input');
  const row = (text) => quickInput.locator('.monaco-list-row', { hasText: text }).first();
  const ready = () => page.locator('.monaco-workbench .statusbar-item').first().waitFor();

  const editor = {
    page,
    folder,
    quickInput,

    /** Runs a command by its whole title in the palette, such as "Zhihu: Open URL". */
    async command(title) {
      const match = quickInput.locator('.monaco-list-row .label-name').getByText(title, { exact: true });
      // The palette lists only what was registered when it opened, and a webview may be taking the focus.
      await eventually(async () => {
        if (await input.isVisible()) await input.press('Escape', { timeout: 3000 });
        await page.keyboard.press('F1');
        await input.fill(`>${title}`, { timeout: 3000 });
        await match.first().waitFor({ timeout: 3000 });
      });
      await match.first().click();
      await eventually(async () => {
        if ((await input.isVisible()) && (await input.inputValue()) === `>${title}`)
          throw new Error(`The palette is still open at ${title}`);
      });
    },

    /** Types into the input box and presses Enter. With `prompt`, waits for a box that shows that text. */
    async answer(text, prompt?) {
      if (prompt) await quickInput.getByText(prompt).first().waitFor();
      await input.fill(text);
      await input.press('Enter');
    },

    pick: (text) => row(text).click(),

    /** The visible webview, as a FrameLocator. */
    webview: () => page.locator('iframe.webview:visible').last().contentFrame().frameLocator('#active-frame'),

    /** The Frame of the webview that shows `selector`: for `evaluate`, or when several are open. */
    frameWith: (selector) =>
      eventually(async () => {
        for (const frame of page.frames().filter((frame) => frame.parentFrame()?.parentFrame())) {
          if (await frame.locator(selector).first().isVisible()) return frame;
        }
        throw new Error(`No webview shows ${selector}`);
      }),

    notification: (text) => page.locator('.notification-list-item', { hasText: text }).first(),

    /** A row in one of the side bar's trees. */
    treeRow: (text) => page.locator('.sidebar .monaco-list-row', { hasText: text }).first(),

    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),

    /** Changes the user's settings. The editor notices a moment later, so wait for the effect. */
    changeSettings(changes) {
      settings = { ...settings, ...changes };
      profile.writeSettings(settings);
    },

    async setTheme(name) {
      editor.changeSettings({ 'workbench.colorTheme': themes[name].name });
      await page.locator(`.monaco-workbench.${themes[name].className}`).waitFor();
    },

    async reload() {
      await Promise.all([
        page.waitForEvent('load'),
        editor.command('Developer: Reload Window').catch(() => {}),
      ]);
      await ready();
    },

    /** Saves a PNG. A relative path is taken from test/output. */
    screenshot: (file) => page.screenshot({ path: path.resolve(root, 'test', 'output', file) }),

    close: () => close().finally(profile.remove),
  };

  try {
    await ready();
  } catch (error) {
    await editor.close();
    throw error;
  }
  return editor;
}
