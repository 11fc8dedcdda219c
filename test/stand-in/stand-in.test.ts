import assert from 'node:assert/strict';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { describeCaptures, readCapture } from '../support/captures.ts';
import { startSite } from '../support/site.ts';
import { addLongArticle, addManyComments, addManyFollowees } from './content/large.ts';
import { insteadServe } from './faults.ts';
import { WWW, ZHUANLAN } from './http.ts';
import { replays } from './replay.ts';

describe('the stand-in site', () => {
  let site, standIn, samples, browser, page, seeded;

  const fetchText = (url) =>
    page.evaluate(async (url) => (await fetch(url, { credentials: 'include' })).text(), url);
  const fetchJson = async (url) => JSON.parse(await fetchText(url));
  const kinds = () =>
    standIn.log.filter(({ headers }) => headers['sec-fetch-mode'] === 'navigate').map(({ kind }) => kind);

  before(async () => {
    site = await startSite();
    ({ standIn } = site);
    ({ samples } = standIn);
    browser = await chromium.launchPersistentContext(path.join(site.home, 'browser-profile'), {
      executablePath: site.env.ZHIHU_MCP_BROWSER_PATH,
    });
    [page] = browser.pages();
    seeded = await browser.cookies();
    assert.deepEqual(standIn.log, []);
  });
  beforeEach(async () => {
    standIn.reset();
    await browser.addCookies(seeded);
    await page.goto(WWW);
    standIn.clearLog();
  });
  after(async () => {
    await browser?.close();
    await site?.close();
  });

  it('starts signed in, and refuses once the session has expired', async () => {
    assert.equal((await fetchJson('/api/v4/me')).name, samples.me.name);
    standIn.login.expireSessions();
    assert.equal((await fetchJson('/api/v4/me')).error.code, 100);
  });

  it('honours include, gates endpoints and sends bare ids', async () => {
    const answer = `/api/v4/answers/${samples.answer.id}`;
    assert.equal((await fetchJson(answer)).content, undefined);
    assert.equal((await fetchJson(`${answer}?include=content`)).content, samples.answer.html);
    assert.equal((await fetchJson(`/api/v4/articles/${samples.article.id}`)).error.code, 10003);
    assert.ok(
      (await fetchText('/api/v3/feed/topstory/hot-lists/total')).includes(`"id":${samples.question.id},`),
    );
  });

  it('pages through every list to its end', async () => {
    const { question, me, author, article, thread, longCollection, column } = samples;
    const sizes = {
      [`v4/questions/${question.id}/answers`]: 34,
      [`v4/questions/${question.id}/feeds`]: 34,
      [`v4/members/${me.token}/followees`]: 45,
      [`v4/members/${author.token}/articles`]: 6,
      [`v4/v2/pins/${author.token}/moments`]: 2,
      [`v4/people/${me.token}/collections`]: 2,
      [`v4/collections/${longCollection.id}/items`]: 34,
      [`v4/columns/${column.id}/items`]: 9,
      [`v4/comment_v5/articles/${article.id}/root_comment`]: 25,
      [`v4/comment_v5/comment/${thread.id}/child_comment`]: 25,
      [`v4/articles/${article.id}/root_comments`]: 25,
      [`v4/comments/${thread.id}/child_comments`]: 25,
      [`v3/moments/${author.token}/activities`]: 13,
      'v3/moments': 21,
      'v3/feed/topstory/recommend': 22,
      'v4/search_v3?t=general&q=傅里叶&vertical=article': 4,
    };
    for (const [list, size] of Object.entries(sizes)) {
      const url = new URL(`${WWW}/api/${list}`);
      let rows = 0;
      for (let end = false; !end;) {
        const { data, paging } = await fetchJson(url.href);
        rows += data.length;
        url.search = new URL(paging.next).search;
        end = paging.is_end;
      }
      assert.equal(rows, size, list);
    }
  });

  it('lets www read articles but not columns', async () => {
    assert.equal(
      (await fetchJson(`${ZHUANLAN}/api/articles/${samples.article.id}`)).title,
      samples.article.title,
    );
    await assert.rejects(fetchText(`${ZHUANLAN}/api/columns/${samples.column.id}`), /Failed to fetch/);
  });

  it('counts a navigation, its redirect and its browser check as one paced request', async () => {
    standIn.login.expireChallenge();
    await page.goto(`${WWW}/answer/${samples.answer.id}`);
    await page.waitForSelector('.AnswerItem');
    assert.equal(page.url(), samples.answer.url);
    assert.deepEqual(kinds(), ['navigation', 'page', 'redirect']);
  });

  it('has pages that load their own comments and replies past a gate', async () => {
    standIn.gate('comment_v5');
    await page.goto(samples.article.url);
    await page.getByText('51 条评论').click();
    await page.getByText('查看全部 25 条回复').click();
    await page.waitForSelector(`[data-id="${samples.thread.replies[0].id}"] .CommentContent`);
    assert.equal(standIn.paced().length, 1);
  });

  it('gives every kind of page its state', async () => {
    for (const item of [samples.question, samples.answer, samples.article, samples.repost, samples.video]) {
      await page.goto(item.url);
      const { entities } = JSON.parse(await page.textContent('#js-initialData')).initialState;
      assert.equal(entities[`${item.type}s`][item.id].id, item.id);
    }
  });

  it('jumps home from a missing page', async () => {
    assert.equal((await page.goto(samples.deletedPin.url)).status(), 404);
    await page.waitForURL(`${WWW}/`);
    assert.equal(standIn.paced().length, 1);
  });

  it('applies a fault once or until it is lifted', async () => {
    standIn.failOnce('/me', 'cut');
    await assert.rejects(fetchText('/api/v4/me'));
    const lift = standIn.fail('/me', 'blocked-under-200');
    for (let round = 0; round < 2; round++) assert.equal((await fetchJson('/api/v4/me')).error.code, 40362);
    lift();
    assert.equal((await fetchJson('/api/v4/me')).id, samples.me.id);
    standIn.switches.offline = true;
    await assert.rejects(fetchText('/api/v4/me'));
  });

  it('damages pages and replies in the ways asked for', async () => {
    const partsLeft = { 'no-state': [0, 1], 'no-dom': [1, 0], 'empty-page': [0, 0] };
    for (const [fault, expected] of Object.entries(partsLeft)) {
      standIn.failOnce('/p/', fault);
      await page.goto(samples.article.url);
      const counts = ['#js-initialData', '.Post-Title'].map((selector) => page.locator(selector).count());
      assert.deepEqual(await Promise.all(counts), expected, fault);
    }
    const api = `${WWW}/api/v4/pins/`;
    standIn.failOnce(api, 'broken-json');
    await assert.rejects(fetchJson(api + samples.pin.id), SyntaxError);
    standIn.failOnce(api, insteadServe(api + samples.plainPin.id));
    assert.equal((await fetchJson(api + samples.pin.id)).id, samples.plainPin.id);
  });

  it('blocks a headless browser that is signed out, or any when switched to', async () => {
    standIn.switches.refuseHeadless = true;
    assert.equal((await fetchJson('/api/v4/me')).error.code, 40362);
    standIn.reset();
    await browser.clearCookies({ name: 'z_c0' });
    assert.equal((await fetchJson('/api/v4/me')).error.code, 101);
    assert.match(await (await page.goto(samples.answer.url)).text(), /40362/);
  });

  it('builds large content on demand', async () => {
    const { world } = standIn;
    const article = addLongArticle(world);
    const member = world.addMember();
    addManyComments(world, article);
    addManyFollowees(world, member);
    const { content, comment_count } = await fetchJson(`${ZHUANLAN}/api/articles/${article.id}`);
    assert.ok(content.replace(/<[^>]*>/g, '').length >= 100_000);
    assert.deepEqual([content.match(/eeimg/g).length, comment_count], [500, 2000]);
    assert.equal((await fetchJson(`/api/v4/members/${member.token}/followees`)).paging.totals, 2000);
  });

  it('keeps a human check up until its button is clicked', async () => {
    standIn.switches.humanCheck = true;
    await page.goto((await fetchJson('/api/v4/me')).error.redirect);
    assert.equal(await page.title(), '安全验证 - 知乎');
    await page.click('.Unhuman-confirm');
    await page.waitForSelector('.TopstoryItem');
  });

  it('signs in by a QR code that can expire and be renewed', async () => {
    const { login } = standIn;
    await browser.clearCookies({ name: 'z_c0' });
    await page.goto(`${WWW}/hot`);
    await page.waitForSelector('canvas.Qrcode-qrcode');
    login.expireCode();
    await Promise.all([
      page.waitForResponse(/static\.zhihu\.com\/qrcode/),
      page.getByText('点击刷新').click(),
    ]);
    login.renewCode();
    await page.waitForResponse(/static\.zhihu\.com\/qrcode/);
    login.scan();
    await page.getByText('扫描成功').waitFor();
    login.confirm();
    await page.waitForSelector('.HotItem');
  });

  describeCaptures('with captures', () => {
    it('serves each one at its address, byte for byte', async () => {
      standIn.switches.gated = [];
      for (const { file, addresses, onRequest } of replays()) {
        if (onRequest) standIn.replay(file);
        const response = await page.goto(addresses[0].replace(/^\w+/, 'https://$&.zhihu.com'), {
          waitUntil: 'commit',
        });
        const text = readCapture(file);
        const expected =
          addresses[0].includes('/api/') || file.endsWith('.html') ? text : text.replaceAll('<', '\\u003C');
        await response.finished();
        assert.ok((await response.text()).includes(expected.trim()), file);
      }
    });
  });
});
