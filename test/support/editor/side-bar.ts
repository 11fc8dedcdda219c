import { until } from './eventually.ts';

/** VS Code gathers a tree's changes for 200 ms before it draws them. */
const STILL_MS = 500;

/** Runs in the page. */
const staysStill = async (element, ms) => {
  let still = true;
  const observer = new MutationObserver(() => (still = false));
  observer.observe(element, { subtree: true, childList: true });
  await new Promise((resolve) => setTimeout(resolve, ms));
  observer.disconnect();
  return still && !element.querySelector('.codicon-loading');
};

/** The Zhihu container in the side bar. A tree draws only the rows that fit, so `only` makes room for one. */
export function sideBarOf({ page }) {
  const pane = (title) =>
    page.locator('.sidebar .pane', { has: page.locator(`.pane-header .title:text-is("${title}")`) });
  const row = (title, text) => pane(title).locator('.monaco-list-row', { hasText: text }).first();
  /** A search's results have a container of their own. The icon may be under its badge. */
  async function show(title) {
    const name = title === 'Zhihu Search' ? /^Zhihu Search/ : /^Zhihu(?! Search)/;
    const icon = page.locator('.activitybar [role=tab]', { has: page.getByLabel(name) });
    if ((await icon.getAttribute('aria-expanded')) !== 'true') await icon.click();
    await pane(title).waitFor();
  }
  /** The row, once its tree has nothing more to draw: VS Code loses a click made while it draws. */
  async function settledRow(title, text) {
    await row(title, text).waitFor();
    await until(() => pane(title).evaluate(staysStill, STILL_MS));
    return row(title, text);
  }
  return {
    pane,
    row,
    labels: (title) =>
      pane(title)
        .locator('.monaco-list-row')
        .evaluateAll((rows) =>
          rows
            .sort((a, b) => a.dataset.index - b.dataset.index)
            .map((row) => row.querySelector('.label-name').textContent),
        ),

    open: () => show('Library'),

    async only(title) {
      await show(title);
      for (const header of await page.locator('.sidebar .pane-header:visible').all()) {
        const wanted = (await header.locator('.title').textContent()) === title;
        if ((await header.getAttribute('aria-expanded')) !== String(wanted))
          await header.locator('.title').click();
      }
    },

    settledRow,

    click: async (title, text) => (await settledRow(title, text)).click(),

    async expand(title, text) {
      const folder = await settledRow(title, text);
      if ((await folder.getAttribute('aria-expanded')) === 'false')
        await folder.locator('.monaco-tl-twistie').click();
    },

    async titleButton(title, label) {
      await pane(title).hover();
      await page.locator('.sidebar').getByRole('button', { name: label }).click();
    },

    async menu(title, text, entry) {
      await (await settledRow(title, text)).click({ button: 'right' });
      // A menu ignores a click in its first moments.
      await page.getByRole('menuitem', { name: entry }).click({ delay: 300 });
    },
  };
}
