import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { startEditor } from '../../support/editor.ts';
import { sideBarOf } from '../../support/editor/side-bar.ts';
import { browsersOf, startDesktop } from '../../support/processes.ts';
import { startSite } from '../../support/site.ts';

(process.platform === 'linux' ? describe : describe.skip)('when the editor cannot go on', () => {
  let desktop, downloads, site, editor, sideBar;
  const downloaded = [];
  const statusBar = (text) => editor.page.locator('.statusbar-item', { hasText: text });

  before(async () => {
    [desktop, site] = await Promise.all([startDesktop(), startSite()]);
    downloads = createServer((request, response) => {
      downloaded.push(request.url);
      response.writeHead(404).end();
    });
    await once(downloads.listen(0, '127.0.0.1'), 'listening');
    const env = {
      ...desktop.env,
      PLAYWRIGHT_DOWNLOAD_HOST: `http://127.0.0.1:${downloads.address().port}`,
      PLAYWRIGHT_BROWSERS_PATH: path.join(site.home, 'downloads'),
    };
    editor = await startEditor(site, { env, settings: { 'zhihu.markUnread': false } });
    sideBar = sideBarOf(editor);
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await editor.screenshot(`${this.currentTest.title}.png`);
  });
  after(async () => {
    await editor?.close();
    await site?.close();
    downloads?.close();
    desktop?.close();
  });

  it('offers the window for a block, and one click resumes the list', async () => {
    site.standIn.switches.refuseHeadless = true;
    await sideBar.open();
    await statusBar('Zhihu: check needed').waitFor();
    await sideBar.row('Followees', 'Zhihu wants to see a person').waitFor();
    await editor
      .notification('wants to see a person')
      .getByRole('button', { name: 'Show Browser Window' })
      .click();
    await sideBar.row('Followees', site.standIn.samples.author.name).waitFor();
    assert.deepEqual(
      browsersOf(site.home).map(({ headless }) => headless),
      [false],
    );
    await statusBar(site.standIn.samples.me.name).waitFor();
  });

  it('counts down a pause that Zhihu asked for', async () => {
    site.standIn.failOnce('/recommend', 'throttled');
    await sideBar.expand('Feeds', 'Recommended');
    const first = await statusBar(/Zhihu: paused \d+:\d\d/).textContent();
    await statusBar('Zhihu: paused').filter({ hasNotText: first.trim() }).waitFor();
  });

  it('names a setting that is not valid', async () => {
    editor.changeSettings({ 'zhihu.maxPerMinute': 0, 'zhihu.language': 'zh-CN' });
    await statusBar('知乎').waitFor();
    await editor.command('Zhihu: Show Browser Window');
    await editor.notification('zhihu.maxPerMinute').waitFor();
    editor.changeSettings({ 'zhihu.maxPerMinute': undefined, 'zhihu.language': 'en' });
    await statusBar('Zhihu').waitFor();
  });

  it("runs Playwright's installer, and says when the download fails", async () => {
    await editor.command('Zhihu: Install Browser');
    await editor.notification('Chromium could not be downloaded').waitFor();
    assert.match(downloaded[0], /chrom/);
  });
});
