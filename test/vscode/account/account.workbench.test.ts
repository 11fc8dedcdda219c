import assert from 'node:assert/strict';
import { eventually, startEditor } from '../../support/editor.ts';
import { sideBarOf } from '../../support/editor/side-bar.ts';
import { startSite } from '../../support/site.ts';

describe('the account in the editor', () => {
  let site, standIn, editor, sideBar;
  const statusBar = (text) => editor.page.locator('.statusbar-item', { hasText: text });
  const shownCode = () => editor.webview().getByRole('img', { name: 'QR code' }).getAttribute('src');
  const signInButton = (view) => sideBar.pane(view).getByRole('button', { name: 'Sign In' });

  before(async () => {
    site = await startSite({ signedIn: false });
    ({ standIn } = site);
    editor = await startEditor(site);
    sideBar = sideBarOf(editor);
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await editor.screenshot(`${this.currentTest.title}.png`);
  });
  after(async () => {
    await editor?.close();
    await site?.close();
  });

  it('offers sign-in in the status bar and the views, and sends no request', async () => {
    await statusBar('Zhihu: Sign In').waitFor();
    await sideBar.open();
    for (const view of ['Collections', 'Library']) await sideBar.pane(view).locator('.pane-header').click();
    for (const view of ['Followees', 'Feeds', 'Collections']) await signInButton(view).waitFor();
    await sideBar.row('Library', 'Recently Read').waitFor();
    assert.deepEqual(standIn.log, []);
  });

  it('says so when Zhihu cannot be reached, and tries again', async () => {
    standIn.switches.offline = true;
    await signInButton('Followees').click();
    await editor.webview().getByText('Zhihu could not be reached', { exact: true }).waitFor();
    standIn.switches.offline = false;
    await editor.webview().getByText('Try Again', { exact: true }).click();
    assert.match(await shownCode(), /^data:image\/png;base64,/);
  });

  it('renews an expired code, shows the scan, and fills the views once signed in', async () => {
    const first = await shownCode();
    standIn.login.expireCode();
    await eventually(async () => assert.notEqual(await shownCode(), first));
    standIn.login.scan();
    await editor.webview().getByText('Scanned. Confirm on your phone').waitFor();
    standIn.login.confirm();
    await statusBar(standIn.samples.me.name).waitFor();
    await sideBar.row('Followees', standIn.samples.author.name).waitFor();
    await editor.page.getByRole('tab', { name: 'Sign in to Zhihu' }).waitFor({ state: 'detached' });
  });

  it('runs diagnostics, and copies a report that holds no cookie', async () => {
    await editor.command('Zhihu: Run Diagnostics');
    await editor.pick('Check the set-up');
    await editor
      .notification('Diagnostics found no fault')
      .getByRole('button', { name: 'Copy Report' })
      .click();
    await eventually(async () =>
      assert.match(await editor.clipboard(), /stdio server.*\d+ tools[^]*signed in/),
    );
    assert.doesNotMatch(await editor.clipboard(), /stand-in-session/);
  });

  it('changes language with the setting', async () => {
    editor.changeSettings({ 'zhihu.language': 'zh-CN' });
    await sideBar.row('Feeds', '热榜').waitFor();
    editor.changeSettings({ 'zhihu.language': 'auto' });
    await sideBar.row('Feeds', 'Hot').waitFor();
  });

  it('signs out', async () => {
    await statusBar(standIn.samples.me.name).click();
    await editor.pick('Sign Out');
    await editor.page.getByRole('dialog').getByRole('button', { name: 'Sign Out' }).click();
    await statusBar('Zhihu: Sign In').waitFor();
    await signInButton('Followees').waitFor();
  });
});
