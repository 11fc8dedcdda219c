import assert from 'node:assert/strict';
import { eventually } from '../../support/editor/eventually.ts';
import { startMcp } from '../../support/mcp.ts';
import { browsersOf } from '../../support/processes.ts';
import { connectTo, linkTo } from '../../support/service.ts';
import { startSite } from '../../support/site.ts';

describe('signing in by QR code', () => {
  let site, standIn, open;

  function join(env) {
    open.push(connectTo(site, env));
    return open.at(-1);
  }

  function beginLogin(zhihu, signal) {
    const steps = [];
    const result = zhihu.login(
      { by: 'qr' },
      { signal, onProgress: ({ login }) => login && steps.push(login) },
    );
    const step = (count) => eventually(() => (assert.equal(steps.length, count), steps.at(-1)));
    return { result, step };
  }

  async function begin(signedIn) {
    open = [];
    site = await startSite({ signedIn });
    ({ standIn } = site);
  }

  afterEach(async () => {
    for (const connection of open.reverse()) await connection.close();
    await site.close();
  });

  it('with no login, refuses with no browser and no request', async () => {
    await begin(false);
    const zhihu = join();
    await assert.rejects(zhihu.content(linkTo('answer', standIn.samples.answer)), { code: 'NOT_LOGGED_IN' });
    assert.equal(await zhihu.account({ fresh: true }), null);
    assert.deepEqual([browsersOf(site.home), standIn.log], [[], []]);
  });

  it('renews the code, reports the scan, and tells every window of the sign-in and the sign-out', async () => {
    await begin(false);
    const [zhihu, window] = [join(), join()];
    window.watch();
    const { result, step } = beginLogin(zhihu);
    const first = await step(1);
    assert.equal(Buffer.from(first.qr_png, 'base64').subarray(1, 4).toString(), 'PNG');
    standIn.login.expireCode();
    const second = await step(2);
    standIn.login.renewCode();
    const third = await step(3);
    assert.equal(new Set([first, second, third].map(({ qr_link }) => qr_link)).size, 3);
    assert.ok(third.qr_link.includes(standIn.login.code.token));
    standIn.login.scan();
    assert.deepEqual(await step(4), { state: 'scanned' });
    standIn.login.confirm();
    assert.equal((await result).name, standIn.samples.me.name);
    await eventually(() => assert.equal(window.statuses.at(-1).account?.name, standIn.samples.me.name));

    const { link } = linkTo('answer', standIn.samples.answer);
    await window.content({ link });
    await zhihu.logout({});
    await eventually(() => assert.equal(window.statuses.at(-1).login, 'signed_out'));
    standIn.clearLog();
    assert.equal(await window.cachedContent({ link }), null);
    await assert.rejects(window.content({ link, fresh: true }), { code: 'NOT_LOGGED_IN' });
    assert.deepEqual(standIn.log, []);
  });

  it('keeps a new login when the owner and its browser are killed as soon as it shows', async () => {
    await begin(false);
    const owner = await startMcp(site);
    open.push(owner);
    await owner.raw('zhihu_login');
    const window = join();
    window.watch();
    standIn.login.scan();
    standIn.login.confirm();
    await eventually(() => assert.equal(window.statuses.at(-1)?.login, 'signed_in'));
    for (const { pid } of [owner.transport, ...browsersOf(site.home)]) process.kill(pid, 'SIGKILL');
    assert.equal((await window.account({ fresh: true })).name, standIn.samples.me.name);
  });

  it('shows an expired login everywhere, and replaces it', async () => {
    await begin(true);
    const [zhihu, window] = [join(), join()];
    window.watch();
    const answer = linkTo('answer', standIn.samples.answer);
    await zhihu.content(answer);
    standIn.login.expireSessions();
    await assert.rejects(zhihu.content(answer), { code: 'NOT_LOGGED_IN' });
    await eventually(() => assert.equal(window.statuses.at(-1).login, 'signed_out'));
    await assert.rejects(zhihu.content(linkTo('question', standIn.samples.question)), {
      code: 'NOT_LOGGED_IN',
    });
    const { result, step } = beginLogin(window);
    await step(1);
    standIn.login.scan();
    standIn.login.confirm();
    await result;
    assert.equal((await zhihu.content(answer)).truncated, false);
  });

  it('gets out of the block that a headless browser meets with an expired login, but of no other', async () => {
    await begin(true);
    const zhihu = join();
    const answer = linkTo('answer', standIn.samples.answer);
    standIn.failOnce(answer.link.id, 'blocked');
    await assert.rejects(zhihu.content(answer), { code: 'ANTI_CRAWLER', message: /login has expired/ });
    await assert.rejects(zhihu.login({ by: 'qr' }), { code: 'ANTI_CRAWLER' });
    standIn.login.expireSessions();
    const { result, step } = beginLogin(zhihu);
    await step(1);
    standIn.login.confirm();
    await result;
    assert.equal((await zhihu.content(answer)).id, answer.link.id);
  });

  it('shows two callers one code, and goes on while either waits', async () => {
    await begin(false);
    const stop = new AbortController();
    const first = beginLogin(join(), stop.signal);
    const code = await first.step(1);
    const second = beginLogin(join());
    assert.deepEqual(await second.step(1), code);
    stop.abort();
    await assert.rejects(first.result, { code: 'CANCELLED' });
    standIn.login.scan();
    standIn.login.confirm();
    assert.equal((await second.result).name, standIn.samples.me.name);
  });

  it('times out, and says when a check needs a display', async () => {
    await begin(false);
    const hasty = join({ ZHIHU_MCP_LOGIN_TIMEOUT_MS: '3000' });
    await assert.rejects(hasty.login({ by: 'qr' }), { code: 'LOGIN_TIMEOUT' });
    await hasty.close();
    standIn.fail('scan_info', 'human-check');
    await assert.rejects(join().login({ by: 'qr' }), ({ code, details }) => {
      return code === 'ANTI_CRAWLER' && /no display/.test(details.hint);
    });
  });
});
