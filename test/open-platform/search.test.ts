import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { quota } from '../../src/open-platform/rest.ts';
import { searchPage } from '../../src/open-platform/search-page.ts';
import { hotList, probe, search } from '../../src/open-platform/search.ts';
import { siteRows } from '../stand-in/open-platform/content.ts';
import { startOpenPlatform } from '../stand-in/open-platform/server.ts';
import { capturesIn, describeCaptures, readCapture } from '../support/captures.ts';
import { until } from '../support/editor/eventually.ts';
import { assertFails, failureOf, usePlatform } from './support.ts';

describe('open-platform search', () => {
  const rig = usePlatform();
  const find = (options = {}, access = rig.access()) => search(access, 'official', '注意力', options);
  const replyWith = (body, status?) => rig.platform.faults.push({ body, status });
  const items = (...Items) => replyWith({ Code: 0, Message: 'success', Data: { Items } });

  it('takes the id from the link, and removes the suffix and tracking', async () => {
    const { rows } = await search(rig.access(), 'official', ' a&b=c#\n字 ');
    assert.deepEqual(rig.platform.requests[0].query, { Query: 'a&b=c# 字', Count: '10' });
    assert.deepEqual(rows[0], {
      content_type: 'answer',
      id: '1900000000000000002',
      url: siteRows[0].Url,
      title: siteRows[0].Title,
      excerpt: siteRows[0].ContentText,
      author: { id: null, url_token: null, name: '林间算法', headline: null, avatar_url: null },
      vote_count: 2431,
      comment_count: 0,
      published_at: null,
      updated_at: '2026-04-25T12:17:08.000Z',
      score: 1.87,
    });
    assert.equal(rows[2].author, null);
  });

  it('reads web results and the hot list', async () => {
    const [web] = (await search(rig.access(), 'web', '注意力')).rows;
    assert.deepEqual(
      [web.content_type, web.id, web.url, web.title, web.vote_count],
      ['web', null, 'https://notes.example/attention?part=1', '注意力机制笔记（1）', null],
    );
    const [hot] = (await hotList(rig.access())).rows;
    assert.deepEqual([hot.content_type, hot.excerpt], ['question', siteRows[0].ContentText]);
  });

  it('skips a row with no usable link, says so, and lists a page once', async () => {
    const good = { Url: siteRows[0].Url, Title: 7, VoteUpCount: 'many', EditTime: 1e20 };
    items(null, { Url: 'command:zhihu.signOut' }, good, { Url: `${good.Url}?utm_source=x` });
    const page = await searchPage(rig.access(), 'official', { query: 'x', limit: 20 });
    assert.deepEqual(
      page.rows.map(({ title, vote_count, updated_at }) => [title, vote_count, updated_at]),
      [[null, null, null]],
    );
    assert.match(page.notice.en, /: 2\.$/);
  });

  describeCaptures('of real replies', () => {
    for (const name of capturesIn('open-platform')) {
      it(`reads ${name}`, async () => {
        replyWith(readCapture(name));
        const { rows } = await find();
        const { Items } = JSON.parse(readCapture(name)).Data;
        assert.equal(rows.length, 10);
        rows.forEach((row, index) => {
          const item = Items[index];
          assert.equal(row.url, item.Url.split('?')[0]);
          assert.equal(row.id, row.url.split('/').at(-1));
          assert.equal(`${row.title} - 知乎`, item.Title);
          assert.deepEqual(
            [row.content_type, row.vote_count, row.score, row.author?.name ?? ''],
            [item.ContentType.toLowerCase(), item.VoteUpCount, item.RankingScore, item.AuthorName],
          );
        });
      });
    }
  });

  describe('cache', () => {
    it('sends one request for equal searches, and another when asked afresh', async () => {
      await Promise.all([find(), find()]);
      await find();
      assert.equal(rig.platform.requests.length, 1);
      await find({ fresh: true });
      assert.equal(rig.platform.requests.length, 2);
    });

    it('keeps no failure, and serves no other secret', async () => {
      replyWith({ Code: 90001, Message: 'oops' });
      await failureOf(find());
      assert.equal((await find()).rows.length, 4);
      await assertFails(find({}, rig.access({}, 'another')), 'BAD_SECRET', /Authorization failed/);
    });

    it('lets one caller cancel without failing another', async () => {
      rig.platform.replyDelayMs = 100;
      const stop = new AbortController();
      const [leaving, staying] = [find({ signal: stop.signal }), find()];
      stop.abort();
      await assertFails(leaving, 'CANCELLED');
      assert.equal((await staying).rows.length, 4);
    });
  });

  describe('paging', () => {
    it('gives every row once at any limit, for one request', async () => {
      const all = (await search(rig.access(), 'web', 'x')).rows;
      for (let limit = 1; limit <= 20; limit++) {
        const rows = [];
        let cursor;
        do {
          const page = await searchPage(rig.access(), 'web', { query: 'x', cursor, limit });
          assert.ok(page.rows.length <= limit);
          assert.deepEqual([page.total, page.has_more], [20, page.next_cursor !== null]);
          rows.push(...page.rows);
          cursor = page.next_cursor;
        } while (cursor);
        assert.deepEqual(rows, all);
      }
      assert.equal(rig.platform.requests.length, 1);
    });

    it('neither skips nor repeats when the order changes between pages', async () => {
      const first = await searchPage(rig.access(), 'official', { query: '注意力', limit: 2 });
      rig.platform.rows = siteRows.toReversed();
      await find({ fresh: true });
      const second = await searchPage(rig.access(), 'official', {
        query: '注意力',
        limit: 2,
        cursor: first.next_cursor,
      });
      assert.deepEqual(
        [...first.rows, ...second.rows].map(({ url }) => url),
        [0, 1, 3, 2].map((index) => siteRows[index].Url),
      );
    });

    it('refuses the cursor of another search before any request', async () => {
      const { next_cursor } = await searchPage(rig.access(), 'official', { query: 'a', limit: 1 });
      for (const [scope, query, cursor] of [
        ['official', 'b', next_cursor],
        ['web', 'a', next_cursor],
        ['official', 'a', next_cursor.slice(0, -1)],
      ])
        await assertFails(
          searchPage(rig.access(), scope, { query, cursor, limit: 1 }),
          'INVALID_PARAM',
          /cursor/,
        );
      assert.equal(rig.platform.requests.length, 1);
    });
  });

  describe('failures', () => {
    const codes = {
      10001: 'INVALID_PARAM',
      20001: 'BAD_SECRET',
      30001: 'RATE_LIMITED',
      30002: 'QUOTA_EXCEEDED',
      30003: 'SERVICE_ERROR',
      90001: 'SERVICE_ERROR',
      12345: 'SERVICE_ERROR',
    };
    for (const [Code, error] of Object.entries(codes)) {
      it(`passes on ${Code} under HTTP 200 as ${error}`, async () => {
        replyWith({ Code: Number(Code), Message: '平台的原话', Data: null });
        await assertFails(find(), error, new RegExp(`平台的原话 \\(${Code}\\)`));
      });
    }

    it('tells throttling from a spent quota by asking', async () => {
      rig.platform.faults.push('throttled');
      assert.equal((await assertFails(find(), 'RATE_LIMITED')).retry_after_ms, 1000);
      rig.platform.remaining.zhihu_search = 0;
      await assertFails(find(), 'QUOTA_EXCEEDED', /5000 calls.*second limit exceeded/);
      rig.platform.faults.push('throttled', { body: 'down', status: 503 });
      await assertFails(find(), 'RATE_LIMITED');
    });

    it('names a reply that is not the platform’s', async () => {
      replyWith('<html>Sign in to the Wi-Fi</html>');
      await assertFails(find(), 'PARSE_ERROR');
      replyWith({ Code: 0, Data: {} });
      await assertFails(find(), 'PARSE_ERROR');
      replyWith('<html>Bad Gateway</html>', 502);
      await assertFails(find(), 'SERVICE_ERROR', /HTTP 502/);
    });

    it('never repeats a secret that the server echoes', async () => {
      const { secret } = rig.platform;
      replyWith(`{"Code":20001,"Message":"${'x'.repeat(290)} \\u0064${secret.slice(1)}"}`);
      assert.match((await failureOf(find())).message, /x \[secret\] \(20001/);
      items({ Url: siteRows[0].Url, Title: `Bearer ${secret}` });
      assert.equal((await find()).rows[0].title, 'Bearer [secret]');
    });

    it('follows no redirect', async () => {
      const other = await startOpenPlatform();
      try {
        rig.platform.faults.push((request, response) =>
          response.writeHead(307, { location: other.url + request.url }).end(),
        );
        await assertFails(find(), 'SERVICE_ERROR', /redirected/);
        assert.deepEqual(other.requests, []);
      } finally {
        await other.close();
      }
    });

    it('gives up on a silent server, a dropped connection and an endless reply', async () => {
      rig.platform.faults.push('no-reply');
      const impatient = rig.access({ ZHIHU_MCP_NAV_TIMEOUT_MS: '1000' });
      await assertFails(find({}, impatient), 'NETWORK_ERROR', /sent nothing for 1 s/);
      rig.platform.faults.push((request) => request.socket.destroy());
      await assertFails(find(), 'NETWORK_ERROR', /connection/);
      rig.platform.faults.push((_, response) => response.write(Buffer.alloc(5 * 2 ** 20, ' ')));
      await assertFails(find(), 'SERVICE_ERROR', /over 4 MB/);
      await until(() => rig.platform.requests.at(-1).abandoned);
    });
  });

  it('probes with one result, and reads the quota for nothing', async () => {
    await probe(rig.access());
    assert.equal(rig.platform.requests[0].query.Count, '1');
    assert.deepEqual((await quota(rig.access()))[0], { id: 'zhihu_search', total: 5000, remaining: 4999 });
  });

  describe('behind a proxy', () => {
    let proxy, tunnels, address;
    before(async () => {
      // It records the request and refuses it, so nothing goes further.
      proxy = createServer().on('connect', (request, socket) => {
        tunnels.push(request);
        socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
      });
      await once(proxy.listen(0, '127.0.0.1'), 'listening');
      address = `127.0.0.1:${proxy.address().port}`;
    });
    beforeEach(() => (tunnels = []));
    after(() => proxy.close());
    const overHttps = (env) =>
      rig.access({ ZHIHU_OPEN_BASE_URL: rig.platform.url.replace('http', 'https'), ...env });

    it('tunnels HTTPS, showing the proxy no secret', async () => {
      for (const HTTPS_PROXY of [`http://${address}`, address])
        await assertFails(find({}, overHttps({ HTTPS_PROXY })), 'NETWORK_ERROR', /502/);
      assert.deepEqual(
        tunnels.map(({ url, headers }) => [url, headers.authorization]),
        Array(2).fill([new URL(rig.platform.url).host, undefined]),
      );
    });

    it('goes direct for NO_PROXY and for plain HTTP', async () => {
      await assertFails(
        find({}, overHttps({ HTTPS_PROXY: address, NO_PROXY: '127.0.0.1' })),
        'NETWORK_ERROR',
      );
      assert.equal((await find({}, rig.access({ HTTPS_PROXY: address }))).rows.length, 4);
      assert.deepEqual(tunnels, []);
    });

    it('names a bad proxy address without its password', async () => {
      const failure = await assertFails(
        find({}, overHttps({ HTTPS_PROXY: 'http://me:hunter2@' })),
        'INVALID_PARAM',
      );
      assert.doesNotMatch(JSON.stringify(failure), /hunter2/);
    });
  });
});
