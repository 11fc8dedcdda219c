import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { eventually, until } from '../support/editor/eventually.ts';
import { startMcp } from '../support/mcp.ts';
import { browsersOf, startDesktop } from '../support/processes.ts';
import { startSite } from '../support/site.ts';

describe('zhihu_login', () => {
  let site, standIn, mcp;

  beforeEach(async () => {
    site = await startSite({ signedIn: false });
    ({ standIn } = site);
  });
  afterEach(async () => {
    await mcp?.close();
    await site?.close();
  });

  async function code() {
    const [text, image] = (await mcp.raw('zhihu_login')).content;
    assert.equal(image?.mimeType, 'image/png', text.text);
    return { ...JSON.parse(text.text), png: image.data };
  }

  it('with no display, returns the code at once, keeps it current and waits in the background', async () => {
    mcp = await startMcp(site);
    assert.equal((await mcp.ok('zhihu_check_login')).logged_in, false);
    assert.equal((await mcp.call('zhihu_list_followees')).error, 'NOT_LOGGED_IN');
    assert.deepEqual(standIn.log, []);

    const first = await code();
    const inFile = () => readFileSync(first.qr_path, 'base64');
    assert.equal(inFile(), first.png);
    standIn.login.expireCode();
    await eventually(() => assert.notEqual(inFile(), first.png));
    assert.equal((await code()).png, inFile());

    standIn.login.scan();
    await eventually(async () => assert.match((await code()).message, /was scanned/));
    standIn.login.confirm();
    await until(() => !existsSync(first.qr_path));
    const signedIn = {
      ok: true,
      logged_in: true,
      name: standIn.samples.me.name,
      url_token: standIn.samples.me.token,
    };
    assert.deepEqual(await mcp.ok('zhihu_check_login'), signedIn);
    assert.deepEqual(await mcp.ok('zhihu_login'), signedIn);
  });

  it('with a display, opens a window and waits, sending progress', async function () {
    if (process.platform !== 'linux') this.skip();
    const desktop = await startDesktop();
    try {
      mcp = await startMcp(site, { env: desktop.env });
      const steps = [];
      const signingIn = mcp.ok('zhihu_login', {}, { onprogress: (step) => steps.push(step) });
      await until(() => standIn.login.code && steps.length > 0);
      assert.equal(browsersOf(site.home)[0].headless, false);
      standIn.login.scan();
      standIn.login.confirm();
      assert.equal((await signingIn).name, standIn.samples.me.name);
    } finally {
      await mcp.close().finally(desktop.close);
    }
  });

  it('gives up the wait and removes the file when the client leaves', async () => {
    mcp = await startMcp(site);
    const { qr_path } = await code();
    await mcp.close();
    await until(() => !existsSync(qr_path));
  });
});
