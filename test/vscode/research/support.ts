import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { startOpenPlatform } from '../../stand-in/open-platform/server.ts';
import { startEditor } from '../../support/editor.ts';
import { startSite } from '../../support/site.ts';

/** One editor, site and open platform for the enclosing suite. */
export function useResearchEditor({ withSecret }) {
  const rig = {
    platform: undefined,
    site: undefined,
    editor: undefined,

    /** Saves a file in the workspace and opens it, with the cursor on `line`. */
    async open(name, text, line = 1) {
      const { editor } = rig;
      const file = path.join(editor.folder, name);
      await writeFile(file, text);
      await editor.command('Go to File...');
      await editor.quickInput.locator('input').first().fill(`${file}:${line}`);
      await editor.pick(name);
      await editor.page.locator(`.monaco-editor.focused[data-uri$="${name}"]`).waitFor();
    },

    /** Replaces what the chat's input holds. */
    async type(text) {
      const { page } = rig.editor;
      await page.locator('.interactive-input-part .monaco-editor').click();
      await page.keyboard.press('ControlOrMeta+a');
      await (text ? page.keyboard.insertText(text) : page.keyboard.press('Backspace'));
    },

    async say(text) {
      const { page } = rig.editor;
      await rig.type(`@zhihu ${text} `);
      await page.keyboard.press('Enter');
      await page.locator('.interactive-request', { hasText: text }).waitFor();
    },

    shoot: (name) => rig.editor.screenshot(`research/${name}.png`),
  };

  before(async () => {
    rig.platform = await startOpenPlatform();
    rig.site = await startSite({
      env: { ...rig.platform.env, ...(!withSecret && { ZHIHU_ACCESS_SECRET: '' }) },
    });
    rig.editor = await startEditor(rig.site);
  });
  beforeEach(() => rig.platform.reset());
  afterEach(async function () {
    if (this.currentTest.isFailed()) await rig.shoot(`failed-${this.currentTest.title.replace(/\W+/g, '-')}`);
  });
  after(async () => {
    await rig.editor?.close();
    await Promise.all([rig.site?.close(), rig.platform.close()]);
  });
  return rig;
}
