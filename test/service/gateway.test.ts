import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import path from 'node:path';
import { mock } from 'node:test';
import { findChromium } from '../setup/chromium.mjs';
import { html } from '../stand-in/http.ts';
import { eventually, until } from '../support/editor/eventually.ts';
import { browsersOf } from '../support/processes.ts';
import { connectTo, linkTo } from '../support/service.ts';
import { startSite } from '../support/site.ts';

describe('the gateway, under faults', () => {
  let site, standIn, zhihu, answer;
  const read = () => zhihu.content(linkTo('answer', answer));

  async function restart(env = {}) {
    await zhihu?.close();
    zhihu = connectTo(site, env);
  }

  beforeEach(async () => {
    site = await startSite({ env: { ZHIHU_MCP_NAV_TIMEOUT_MS: '8000' } });
    ({ standIn } = site);
    ({ answer } = standIn.samples);
    await restart();
  });

  afterEach(async () => {
    await zhihu.close();
    await site.close();
  });

  for (const [fault, code] of Object.entries({
    cut: 'NETWORK_ERROR',
    stall: 'NETWORK_ERROR',
    'not-found': 'NOT_FOUND',
    'bad-gateway': 'SERVICE_ERROR',
  })) {
    it(`gives ${code} for ${fault}, as a page and as a fetch, and recovers`, async () => {
      for (const kind of ['navigation', 'api']) {
        standIn.clearLog();
        const mend = standIn.fail(answer.id, fault);
        await assert.rejects(read(), { code });
        assert.equal(standIn.paced()[0].kind, kind);
        mend();
        assert.equal((await read()).id, answer.id);
      }
    });
  }

  for (const fault of ['dead-session', 'no-login-under-200', 'login-needed']) {
    it(`takes ${fault} for the end of the login, until Zhihu says otherwise`, async () => {
      await read();
      standIn.failOnce(answer.id, fault);
      await assert.rejects(read(), { code: 'NOT_LOGGED_IN' });
      assert.equal((await zhihu.status({})).login, 'signed_out');
      assert.equal((await read()).id, answer.id);
      assert.equal((await zhihu.status({})).login, 'signed_in');
    });
  }

  it('takes a page that leads to the sign-in or verification page for the same', async () => {
    standIn.failOnce(answer.id, 'login-needed');
    await assert.rejects(read(), { code: 'NOT_LOGGED_IN' });
    await read();
    standIn.login.expireSessions();
    standIn.failOnce(standIn.samples.question.id, 'dead-session');
    await assert.rejects(zhihu.content(linkTo('question', standIn.samples.question)), {
      code: 'NOT_LOGGED_IN',
    });
  });

  it('waits out the zse-ck page, and opens a page when a fetch meets it', async () => {
    standIn.login.expireChallenge();
    assert.equal((await read()).id, answer.id);
    standIn.failOnce('/api/v4/answers/', 'zse-ck');
    assert.equal((await read()).id, answer.id);
  });

  it('reads a page that quotes the markers of other pages', async () => {
    const body = '<pre>"spanName":"Unhuman" "spanName":"TopstoryRecommend" "currentUser":""</pre>';
    answer = standIn.world.addAnswer({ html: body });
    assert.equal((await read()).html, body);
    assert.equal(standIn.paced().length, 1);
  });

  it('leaves a page whose script never yields, and tries once more', async () => {
    const freeze = '<script>onload = () => setTimeout(() => { for (;;); }, 200)</script>';
    standIn.failOnce(answer.id, () => html(`<!doctype html><body>${freeze}</body>`));
    assert.equal((await read()).id, answer.id);
  });

  it("never takes what others fetch from a page for that page's own request", async () => {
    const { world } = standIn;
    const [one, other] = [0, 1].map(() => world.addMember({ followees: [world.addMember()] }));
    const paging = { limit: 20, fresh: false };
    standIn.fail(`${one.token}/followees?include`, 'changed-shape');
    const refused = assert.rejects(zhihu.followees({ url_token: one.token, ...paging }), {
      code: 'PARSE_ERROR',
    });
    await until(() => standIn.paced().some(({ path }) => path.endsWith('/following')));
    const { rows } = await zhihu.followees({ url_token: other.token, ...paging });
    assert.equal(rows[0].id, other.followees[0].id);
    await zhihu.items({ source: `${one.url}/following`, ...paging });
    await refused;
  });

  it('gives up on a zse-ck page that never ends', async () => {
    standIn.fail(answer.id, 'zse-ck-stuck');
    await assert.rejects(read(), { code: 'ANTI_CRAWLER', message: /zse-ck/ });
  });

  for (const [fault, reason, code] of [
    ['human-check', 'human_check', 'ANTI_CRAWLER'],
    ['blocked-under-200', 'blocked', 'ANTI_CRAWLER'],
    ['throttled', 'throttled', 'RATE_LIMITED'],
  ]) {
    it(`stops every process after ${fault}, across a restart`, async () => {
      await read();
      standIn.clearLog();
      standIn.failOnce('/api/v4/', fault);
      const reads = [read(), zhihu.content(linkTo('pin', standIn.samples.pin))];
      await Promise.all(reads.map((pending) => assert.rejects(pending, { code })));
      await restart();
      await assert.rejects(read(), (error) => error.code === code && error.details.retry_after_ms > 60_000);
      assert.equal((await zhihu.status({})).hold.reason, reason);
      assert.deepEqual([standIn.paced().length, browsersOf(site.home)], [1, []]);
    });
  }

  it('reads an article and its comments in two requests, or three if origins may not cross', async () => {
    const article = linkTo('article', standIn.samples.article);
    for (const [allowed, navigations] of [
      [true, 1],
      [false, 2],
    ]) {
      await restart();
      standIn.reset();
      standIn.switches.apiFromZhuanlan = allowed;
      await zhihu.content(article);
      assert.ok((await zhihu.comments({ ...article, limit: 5 })).rows.length > 0);
      const kinds = standIn.paced().map(({ kind }) => kind);
      if (allowed) assert.deepEqual(kinds, ['navigation', 'api']);
      assert.ok(kinds.filter((kind) => kind === 'navigation').length >= navigations);
    }
  });

  for (const signal of ['SIGKILL', 'SIGSTOP']) {
    it(`replaces a browser that got ${signal}`, async () => {
      await read();
      const [{ pid }] = browsersOf(site.home);
      process.kill(pid, signal);
      assert.equal((await read()).id, answer.id);
      assert.deepEqual(
        browsersOf(site.home).map((browser) => browser.pid === pid),
        [false],
      );
    });
  }

  it('closes the browser after five idle minutes', async () => {
    await read();
    const timers = mock.method(globalThis, 'setTimeout');
    await read().finally(() => timers.mock.restore());
    const [whenIdle] = timers.mock.calls.findLast((call) => call.arguments[1] === 5 * 60_000).arguments;
    whenIdle();
    await eventually(() => assert.deepEqual(browsersOf(site.home), []));
    assert.equal((await read()).id, answer.id);
  });

  it('says why a browser did not start', async () => {
    const broken = path.join(site.home, 'broken');
    writeFileSync(
      broken,
      '#!/bin/sh\necho "error while loading shared libraries: libnss3.so" >&2\nexit 127\n',
      { mode: 0o755 },
    );
    await restart({ ZHIHU_MCP_BROWSER_PATH: broken });
    await assert.rejects(read(), { code: 'BROWSER_ERROR', message: /libnss3/ });
  });

  it("leaves alone another program's browser on the profile", async () => {
    await read();
    const other = connectTo(site, {
      ZHIHU_MCP_HOME: path.join(site.home, 'other'),
      ZHIHU_MCP_PROFILE_DIR: path.join(site.home, 'browser-profile'),
    });
    const before = browsersOf(site.home);
    await assert
      .rejects(other.content(linkTo('answer', answer)), { code: 'BROWSER_ERROR', message: /has the profile/ })
      .finally(() => other.close());
    assert.deepEqual(browsersOf(site.home), before);
  });

  it('goes through HTTPS_PROXY, with its password', async () => {
    const tunnels = [];
    const proxy = createServer((_, reply) => reply.writeHead(502).end()).on('connect', (request, client) => {
      client.on('error', () => {});
      if (request.headers['proxy-authorization'] !== `Basic ${btoa('me:p@ss')}`) {
        return client.end(
          'HTTP/1.1 407 Who?\r\nProxy-Authenticate: Basic realm="test"\r\nContent-Length: 0\r\n\r\n',
        );
      }
      tunnels.push(request.url);
      // Whatever host is asked for, the tunnel ends at the stand-in.
      const upstream = connect(standIn.port, '127.0.0.1').on('error', () => {});
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client.pipe(upstream).pipe(client);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const browser = path.join(site.home, 'no-names');
    const args = '--ignore-certificate-errors --host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"';
    writeFileSync(browser, `#!/bin/sh\nexec '${await findChromium()}' ${args} "$@"\n`, { mode: 0o755 });
    await restart({
      ZHIHU_MCP_BROWSER_PATH: browser,
      HTTPS_PROXY: `http://me:p%40ss@127.0.0.1:${proxy.address().port}`,
    });
    assert.equal((await read().finally(() => proxy.close())).id, answer.id);
    assert.ok(tunnels.includes('www.zhihu.com:443'));
  });

  it('keeps the login cookie out of results, the log and every file outside the profile', async () => {
    const results = [
      await read(),
      await zhihu.account({ fresh: true }),
      await zhihu.comments(linkTo('answer', answer)),
    ];
    results.push(await zhihu.search({ query: '傅里叶' }), await zhihu.status({}));
    await zhihu.close();
    assert.match(standIn.paced()[0].headers.cookie, /stand-in-session-/);
    const files = readdirSync(site.home, { recursive: true, withFileTypes: true })
      .filter(
        (entry) =>
          entry.isFile() &&
          (!entry.parentPath.includes('browser-profile') || entry.name === 'zhihu-mcp.json'),
      )
      .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), 'utf8'));
    assert.doesNotMatch(JSON.stringify([results, zhihu.log, files]), /stand-in-session-/);
    assert.match(zhihu.log.join('\n'), /fetch https:\/\/www.zhihu.com\/api\/v4\/search_v3: ok, \d+ ms/);
  });
});
