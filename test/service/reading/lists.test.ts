import assert from 'node:assert/strict';
import { byTime, byVotes } from '../../stand-in/content/world.ts';
import { rewriteText } from '../../stand-in/faults.ts';
import { idsOf, linkOf, useReading } from './harness.ts';

describe('reading lists in a real browser', () => {
  const reading = useReading();
  const { sent, restart, warm, all } = reading;
  const samples = () => reading.standIn.samples;
  const itemsOf = async (source, input = {}) => idsOf(await all('items', { source, ...input }));

  it('reads a member from cold, then by API, in one request each', async () => {
    const { author, org, banned } = samples();
    for (const [member, request] of [
      [author, 'navigation'],
      [org, 'api'],
    ]) {
      const user = await reading.zhihu.member({ url_token: member.url });
      assert.deepEqual([user.name, user.follower_count], [member.name, member.followers]);
      sent(request);
    }
    await assert.rejects(reading.zhihu.member({ url_token: banned.token }), { code: 'NOT_FOUND' });
  });

  it('pages my followees, whatever size and overlap Zhihu uses', async () => {
    Object.assign(reading.standIn.switches, { pageSize: 27, overlap: 3 });
    assert.deepEqual(idsOf(await all('followees', { limit: 8 })), idsOf(samples().me.followees));
    const { url_token, total, rows } = await reading.zhihu.followees({});
    assert.deepEqual(
      [url_token, total, rows[0].follower_count],
      [samples().me.token, 45, samples().me.followees[0].followers],
    );
  });

  it('reads the feeds without adverts, and the hot list in both shapes', async () => {
    const { world, switches } = reading.standIn;
    for (const name of ['hot', 'following', 'recommended'])
      assert.deepEqual(await itemsOf(name), idsOf(world.feeds[name]), name);
    switches.hotShape = 'card';
    assert.deepEqual(await itemsOf(' Hot ', { fresh: true }), idsOf(world.feeds.hot));
    assert.deepEqual(await itemsOf('https://www.zhihu.com/hot'), idsOf(world.feeds.hot));
    const page = await reading.zhihu.items({ source: 'following' });
    assert.equal(page.notice, undefined);
    assert.equal(page.rows[0].activity.actors[0].name, world.feeds.following[0].author.name);
  });

  it("lists a question's answers in both orders, and opens them with no request", async () => {
    const { question } = samples();
    const answers = reading.standIn.world.answersTo(question);
    assert.deepEqual(await itemsOf(question.url), idsOf(byVotes(answers)));
    sent('api', 'api');
    for (const answer of answers)
      assert.equal((await reading.zhihu.content({ link: linkOf(answer) })).html, answer.html);
    sent();
    assert.deepEqual(await itemsOf(question.url, { order: 'newest' }), idsOf(byTime(answers)));
  });

  it('keeps no cut-short body from a list', async () => {
    const { truncated } = samples();
    assert.deepEqual(await itemsOf(truncated.question.url), [truncated.id]);
    assert.equal(await reading.zhihu.cachedContent({ link: linkOf(truncated) }), null);
  });

  it("lists a member's tabs and activity", async () => {
    const { world } = reading.standIn;
    const { author, me, collection } = samples();
    for (const [tab, kind] of Object.entries({ answers: 'answers', posts: 'articles', pins: 'pins' }))
      assert.deepEqual(
        await itemsOf(`${author.url}/${tab}`),
        idsOf(byTime(world.worksOf(author, kind))),
        tab,
      );
    assert.deepEqual(
      await itemsOf(`${author.url}/following`),
      author.followees.map(({ token }) => token),
    );
    assert.ok((await itemsOf(`${me.url}/collections`)).includes(collection.id));
    const works = ['answers', 'articles', 'pins', 'questions'].flatMap((kind) => world.worksOf(author, kind));
    assert.deepEqual(await itemsOf(author.url), idsOf(byTime(works)));
  });

  it('takes the order from a link to a tab by votes, unless one is given', async () => {
    const { author } = samples();
    for (const [tab, kind] of [
      ['answers/by_votes', 'answers'],
      ['posts/posts_by_votes', 'articles'],
    ]) {
      const works = reading.standIn.world.worksOf(author, kind);
      assert.deepEqual(await itemsOf(`${author.url}/${tab}`), idsOf(byVotes(works)));
      assert.deepEqual(await itemsOf(`${author.url}/${tab}`, { order: 'newest' }), idsOf(byTime(works)));
    }
  });

  it('lists and names a collection and a column', async () => {
    for (const { url, items, title, description } of [samples().longCollection, samples().column]) {
      assert.deepEqual(await itemsOf(url), idsOf(items));
      assert.deepEqual(await reading.zhihu.listInfo({ source: url }), {
        title,
        description: description || null,
      });
    }
  });

  it('searches, with filters', async () => {
    const rows = await all('search', { query: '数学' });
    assert.ok(rows.length > 20);
    assert.doesNotMatch(JSON.stringify(rows), /<em>/);
    reading.standIn.clearLog();
    const page = await reading.zhihu.search({
      query: ' 傅里叶 ',
      kind: 'article',
      order: 'score',
      within: 'year',
    });
    assert.match(reading.standIn.paced()[0].url, /vertical=article&sort=upvoted_count&time_interval=a_year/);
    assert.deepEqual([...new Set(page.rows.map((row) => row.content_type))], ['article']);
  });

  it('refuses what is no list, with no request', async () => {
    await assert.rejects(itemsOf('trending'), { code: 'INVALID_PARAM' });
    await assert.rejects(itemsOf(samples().answer.url), { code: 'INVALID_URL' });
    await assert.rejects(itemsOf('https://zhihu.example.com/collection/1'), { code: 'INVALID_URL' });
    for (const tab of ['followers', 'asks', 'following/topics']) {
      const source = `https://www.zhihu.com/people/${samples().author.token}/${tab}`;
      await assert.rejects(itemsOf(source), { code: 'INVALID_URL', message: /That tab/ });
    }
    await assert.rejects(reading.zhihu.search({ query: ' ' }), { code: 'INVALID_PARAM' });
    sent();
  });

  it('skips an odd row with a notice, and fails on a page of them', async () => {
    const { url: source, items } = samples().collection;
    const spoil = (pattern) => rewriteText((text) => text.replace(pattern, '$1"moved":{'));
    reading.standIn.failOnce('/items', spoil(/(,)"content":\{/));
    const page = await reading.zhihu.items({ source, fresh: true });
    assert.deepEqual(idsOf(page.rows), idsOf(items.slice(1)));
    assert.match(page.notice.en, /1 row was skipped/);
    reading.standIn.failOnce('/items', spoil(/(,)"content":\{/g));
    await assert.rejects(reading.zhihu.items({ source, fresh: true }), { code: 'PARSE_ERROR' });
  });

  it('asks its own path for the next page, wherever Zhihu points', async () => {
    const { url: source, items, id } = samples().longCollection;
    const elsewhere = (text) => text.replace(/"next":"[^?]*/, '"next":"https://api.zhihu.com/elsewhere');
    reading.standIn.fail('/items', rewriteText(elsewhere));
    assert.deepEqual(await itemsOf(source, { fresh: true }), idsOf(items));
    for (const { path } of reading.standIn.paced()) assert.equal(path, `/api/v4/collections/${id}/items`);
  });

  it('finds other ways to lists whose endpoint wants a signature', async () => {
    const { standIn } = reading;
    const { question, author, column } = samples();
    const answers = idsOf(byVotes(standIn.world.answersTo(question)));
    await restart();
    await warm();
    standIn.gate(/\/answers\?|hot-lists|zhuanlan.*\/items/);
    assert.deepEqual(await itemsOf(question.url), answers);
    assert.deepEqual(await itemsOf('hot'), idsOf(standIn.world.feeds.hot));
    assert.deepEqual(await itemsOf(column.url), idsOf(column.items));
    const own = await itemsOf(`${author.url}/answers`);
    assert.deepEqual(own, idsOf(byTime(standIn.world.worksOf(author, 'answers'))).slice(0, 20));
    standIn.gate(/\/feeds\?|search_v3/);
    assert.deepEqual(await itemsOf(question.url, { fresh: true }), answers.slice(0, 5));
    await assert.rejects(reading.zhihu.search({ query: '数学' }), { code: 'ANTI_CRAWLER' });
  });
});
