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

    async expand(title, text) {
      if ((await row(title, text).getAttribute('aria-expanded')) === 'false')
        await row(title, text).locator('.monaco-tl-twistie').click();
    },

    async titleButton(title, label) {
      await pane(title).hover();
      await page.locator('.sidebar').getByRole('button', { name: label }).click();
    },

    async menu(title, text, entry) {
      await row(title, text).click({ button: 'right' });
      // A menu ignores a click in its first moments.
      await page.getByRole('menuitem', { name: entry }).click({ delay: 300 });
    },
  };
}
