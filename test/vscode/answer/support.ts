import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { eventually, startEditor } from '../../support/editor.ts';
import { startSite } from '../../support/site.ts';

/** One stand-in and one editor for the enclosing `describe`. Each test makes its own question. */
export function useAnswerEditor({ env = {}, settings = {}, theme = 'light' } = {}) {
  const rig = {
    site: undefined,
    standIn: undefined,
    editor: undefined,
    question: (title = '怎样泡好一壶茶？') =>
      rig.standIn.world.addQuestion({ title, html: '<p>手边只有绿茶。</p>' }),
    myAnswer: (html, title?) =>
      rig.standIn.world.addAnswer({ question: rig.question(title), author: rig.standIn.samples.me, html }),

    page: () => rig.editor.webview(),
    shows: (selector, text?) => rig.page().locator(selector, { hasText: text }).first().waitFor(),
    press: (name) =>
      rig
        .page()
        .locator('vscode-button:not([disabled]), button:not([aria-disabled=true])', { hasText: name })
        .first()
        .click(),
    dialog: () => rig.editor.page.locator('.monaco-dialog-box'),
    decide: (name) => rig.dialog().getByRole('button', { name, exact: true }).click(),
    buffer: () => rig.editor.page.locator('.editor-group-container .monaco-editor:visible').first(),

    fileOf(tag) {
      const folder = path.join(rig.editor.folder, 'zhihu-answers');
      return path.join(
        folder,
        readdirSync(folder).find((name) => name.includes(tag)),
      );
    },
    textOf: (tag) => readFileSync(rig.fileOf(tag), 'utf8'),

    async openFile(name, content) {
      writeFileSync(path.join(rig.editor.folder, name), content);
      await rig.editor.command('Go to File...');
      await rig.editor.quickInput.locator('input[type=text]').fill(path.join(rig.editor.folder, name));
      await rig.editor.pick(name);
      await rig.editor.page.locator('.tab.active', { hasText: name }).waitFor();
    },

    async run(command, { url }) {
      await rig.editor.command(command);
      await rig.editor.answer(url, 'The link of');
      await rig.shows('footer .quota');
    },

    /** Adds text at the end of the buffer. */
    async type(text) {
      const { keyboard } = rig.editor.page;
      await rig.buffer().click();
      await keyboard.press('ControlOrMeta+End');
      await keyboard.insertText(text);
    },

    async save() {
      await rig.buffer().click();
      await rig.editor.page.keyboard.press('ControlOrMeta+s');
      await rig.editor.page.locator('.tab.dirty').waitFor({ state: 'hidden' });
    },
  };

  before(async () => {
    rig.site = await startSite({ env });
    rig.standIn = rig.site.standIn;
    const plainTyping = {
      'editor.autoIndent': 'none',
      'editor.autoClosingBrackets': 'never',
      'files.autoSave': 'off',
    };
    rig.editor = await startEditor(rig.site, { theme, settings: { ...plainTyping, ...settings } });
  });
  afterEach(async function () {
    const { page } = rig.editor;
    if (this.currentTest.state === 'failed') await rig.editor.screenshot(`${this.currentTest.title}.png`);
    rig.standIn.reset();
    if (await rig.dialog().isVisible()) await page.keyboard.press('Escape');
    if (await page.locator('.markers-panel').isVisible())
      await rig.editor.command('View: Toggle Panel Visibility');
    await rig.editor.command('File: Save All Files');
    await page.locator('.tab.dirty').first().waitFor({ state: 'hidden' });
    await rig.editor.command('View: Close All Editor Groups');
    await eventually(async () => assert.equal(await page.locator('.tab').count(), 0));
  });
  after(async () => {
    await rig.editor?.close();
    await rig.site?.close();
  });
  return rig;
}
