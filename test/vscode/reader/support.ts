import assert from 'node:assert/strict';
import { eventually, startEditor, until } from '../../support/editor.ts';
import { startSite } from '../../support/site.ts';

/** One site and editor for a suite, with ways to use the reader. Each test starts with no tab and no fault. */
export function useReader({ editorOptions = () => ({}), closeTabs = true } = {}) {
  const reader = {
    site: undefined,
    editor: undefined,
    get standIn() {
      return reader.site.standIn;
    },
    get page() {
      return reader.editor.webview();
    },
    get tabs() {
      return reader.editor.page.locator('.tabs-container .tab');
    },
    button: (name) => reader.page.getByRole('button', { name, exact: true }).first(),
    tab: (name) => reader.page.getByRole('tab', { name }),
    sees: (text) => reader.page.getByText(text).first().waitFor(),
    showsTitle: (title) => reader.page.locator('h1', { hasText: title }).waitFor(),
    counts: (selector, count) =>
      eventually(async () => assert.equal(await reader.page.locator(selector).count(), count)),
    evaluate: (work, argument?) => reader.page.locator('body').evaluate(work, argument),
    requests: (part) => reader.standIn.paced().filter(({ url }) => url.includes(part)),

    async open(text) {
      await reader.editor.command('Zhihu: Open URL');
      await reader.editor.answer(text, 'Open a Zhihu link');
    },

    /** Opens an item of the stand-in's, and waits for its text. */
    async read(item) {
      await reader.open(item.url);
      await reader.showsTitle(item.title ?? item.question?.title ?? item.name);
    },

    /** The comments of an item that was at hand load only when they come near. */
    scrollToList: () => reader.page.locator('.listing').scrollIntoViewIfNeeded(),

    /** The text of the paragraph or comment at the top of the viewport. */
    topText: () =>
      reader.evaluate(() =>
        [...document.querySelectorAll('.body > p, .rows > *')]
          .find((block) => block.getBoundingClientRect().bottom > 0)
          ?.textContent.slice(0, 12),
      ),

    /** Turns the mouse wheel over the page, and returns the text that comes to rest at the top. */
    async scroll(pixels) {
      await reader.page.locator('.toolbar').hover();
      await reader.editor.page.mouse.wheel(0, pixels);
      await until(() => reader.evaluate(() => scrollY > 0));
      let last;
      return eventually(async () => {
        const [before, now] = [last, (last = await reader.topText())];
        await reader.editor.page.waitForTimeout(300);
        assert.equal(now, before);
        return now;
      });
    },
  };

  before(async function () {
    this.timeout(240_000);
    reader.site = await startSite();
    reader.editor = await startEditor(reader.site, editorOptions());
    reader.editor.page.setDefaultTimeout(30_000);
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed')
      await reader.editor.screenshot(`reader/${this.currentTest.title.replace(/\W+/g, '-')}.png`);
    reader.standIn.reset();
    if (!closeTabs) return;
    await reader.editor.command('View: Close All Editors');
    await eventually(async () => assert.equal(await reader.tabs.count(), 0));
  });
  after(async () => {
    await reader.editor?.close();
    await reader.site?.close();
  });
  return reader;
}

export const numberedParagraphs = (count) =>
  Array.from(
    { length: count },
    (_, index) => `<p>第${index}段。${'这是一句用来占位的话。'.repeat(1 + (index % 9))}</p>`,
  ).join('');
