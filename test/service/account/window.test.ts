import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { eventually, until } from '../../support/editor/eventually.ts';
import { browsersOf, startDesktop, wrapBrowser } from '../../support/processes.ts';
import { connectTo, linkTo } from '../../support/service.ts';
import { startSite } from '../../support/site.ts';

(process.platform === 'linux' ? describe : describe.skip)('the browser window, under Xvfb', () => {
  let desktop, site, standIn, zhihu, article;

  async function run(env = {}) {
    await zhihu?.close();
    const ZHIHU_MCP_BROWSER_PATH = wrapBrowser(site, '--remote-debugging-port=0');
    zhihu = connectTo(site, { ...desktop.env, ZHIHU_MCP_BROWSER_PATH, ...env });
  }

  async function begin(options, env) {
    site = await startSite(options);
    ({ standIn } = site);
    article = linkTo('article', standIn.samples.article);
    await run(env);
  }

  /** The page at `address` in the product's own window, for the test to use as a person would. */
  const personAt = (address) =>
    eventually(async () => {
      const [port] = readFileSync(path.join(site.home, 'browser-profile/DevToolsActivePort'), 'utf8').split(
        '\n',
      );
      assert.deepEqual(
        browsersOf(site.home).map(({ headless }) => headless),
        [false],
      );
      const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts();
      const page = context.pages().find((page) => page.url().includes(address));
      assert.ok(page, `no page at ${address}`);
      return page;
    });

  async function windowState(page) {
    const cdp = await page.context().newCDPSession(page);
    return (await cdp.send('Browser.getWindowForTarget')).bounds.windowState;
  }

  before(async () => (desktop = await startDesktop()));
  after(() => desktop.close());
  afterEach(async () => {
    await zhihu.close();
    await site.close();
  });

  it('gets past a refusal of headless browsers in one step, and needs none on the next run', async () => {
    await begin();
    standIn.switches.refuseHeadless = true;
    await assert.rejects(zhihu.content(article), { code: 'ANTI_CRAWLER' });
    await zhihu.login({ by: 'window' });
    assert.equal((await zhihu.content(article)).id, article.link.id);
    await run();
    assert.equal((await zhihu.content(article)).id, article.link.id);
    const page = await personAt(article.link.id);
    await eventually(async () => assert.equal(await windowState(page), 'minimized'));
  });

  it('takes the guest page that a window gets for an expired login', async () => {
    await begin({}, { ZHIHU_MCP_HEADFUL: '1' });
    standIn.login.expireSessions();
    await assert.rejects(zhihu.content(linkTo('answer', standIn.samples.answer)), { code: 'NOT_LOGGED_IN' });
    assert.equal((await zhihu.status({})).login, 'signed_out');
  });

  it('does not remember the window against the wish of the user', async () => {
    await begin({}, { ZHIHU_MCP_HEADFUL: '0' });
    standIn.switches.refuseHeadless = true;
    await assert.rejects(zhihu.content(article), { code: 'ANTI_CRAWLER' });
    await zhihu.login({ by: 'window' });
    await zhihu.content(article);
    await run();
    await assert.rejects(zhihu.content(article), { code: 'ANTI_CRAWLER' });
  });

  it('signs in on a first run that is refused while headless, with one call', async () => {
    await begin({ signedIn: false });
    standIn.switches.refuseHeadless = true;
    const login = zhihu.login({ by: 'window' });
    await until(() => standIn.login.code);
    standIn.login.scan();
    standIn.login.confirm();
    await login;
    assert.equal((await zhihu.content(article)).id, article.link.id);
  });

  it('shows a human check, survives the window being closed, and resumes waiting work once it is done', async () => {
    await begin();
    await zhihu.content(linkTo('answer', standIn.samples.answer));
    standIn.switches.humanCheck = true;
    const background = zhihu.content(article, { background: true });
    await eventually(async () => assert.equal((await zhihu.status({})).hold?.reason, 'human_check'));

    const abandoned = assert.rejects(zhihu.login({ by: 'window' }), {
      code: 'LOGIN_TIMEOUT',
      message: /closed/,
    });
    await (await personAt('unhuman')).close();
    await abandoned;
    assert.equal((await zhihu.status({})).hold.reason, 'human_check');

    const login = zhihu.login({ by: 'window' });
    const page = await Promise.race([personAt('unhuman'), login]);
    assert.equal(await windowState(page), 'normal');
    await page.click('.Unhuman-confirm');
    await login;
    assert.equal((await background).id, article.link.id);
    assert.equal((await zhihu.status({})).hold, null);
  });

  it('asks only once more when a window is blocked too', async () => {
    await begin();
    standIn.fail(/zhihu\.com/, 'blocked');
    await assert.rejects(zhihu.content(article), { code: 'ANTI_CRAWLER' });
    await assert.rejects(zhihu.login({ by: 'window' }), { code: 'ANTI_CRAWLER' });
    assert.equal(standIn.paced().length, 2);
    assert.equal((await zhihu.status({})).hold.reason, 'blocked');
  });

  it('shows a page to the person', async () => {
    await begin();
    await zhihu.showPage({ url: standIn.samples.question.url });
    assert.equal(await windowState(await personAt(standIn.samples.question.id)), 'normal');
    await assert.rejects(zhihu.showPage({ url: 'file:///' }), { code: 'INVALID_URL' });
  });
});
