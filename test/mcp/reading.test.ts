import assert from 'node:assert/strict';
import { startMcp } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

const idsOf = (rows) => rows.map(({ id }) => id);

describe('reading over MCP', () => {
  let site, standIn, samples, mcp;

  before(async () => {
    site = await startSite();
    ({ standIn } = site);
    ({ samples } = standIn);
    mcp = await startMcp(site);
  });
  beforeEach(() => standIn.reset());
  after(async () => {
    await mcp?.close();
    await site?.close();
  });

  async function pages(name, input) {
    const results = [await mcp.ok(name, input)];
    while (results.at(-1).has_more)
      results.push(await mcp.ok(name, { ...input, cursor: results.at(-1).next_cursor }));
    assert.equal(results.at(-1).next_cursor, null);
    return results;
  }

  it('gives every field of an answer for one request, and repeats it for none', async () => {
    const picture = 'https://pic1.zhimg.com/v2-a_r.png';
    const html = `<p><b>粗体</b></p><figure><img src="${picture}"></figure>`;
    const answer = standIn.world.addAnswer({ html, votes: 7, created: 1_800_000_000 });
    const { quoted, fetched_at, source, ...content } = await mcp.ok('zhihu_get_content', { url: answer.url });
    const { author, question } = answer;
    assert.deepEqual(content, {
      ok: true,
      content_type: 'answer',
      id: answer.id,
      url: answer.url,
      title: question.title,
      body: `**粗体**\n\n![](${picture})`,
      images: [picture],
      author: {
        id: author.id,
        url_token: author.token,
        name: author.name,
        headline: author.headline,
        avatar_url: author.avatar,
      },
      published_at: '2027-01-15T08:00:00.000Z',
      updated_at: '2027-01-15T08:00:00.000Z',
      vote_count: 7,
      comment_count: 0,
      answer_count: null,
      question: { id: question.id, title: question.title, url: question.url },
      truncated: false,
      notice: null,
      has_more: false,
      next_cursor: null,
    });
    assert.match((await mcp.ok('zhihu_get_content', { url: answer.url, format: 'text' })).body, /^粗体\n/);
    assert.equal(standIn.paced().length, 1);
  });

  it('gives a long body in parts that join to the whole', async () => {
    for (const format of ['markdown', 'text']) {
      const input = { url: samples.article.url, format };
      const parts = (await pages('zhihu_get_content', { ...input, max_chars: 200 })).map(({ body }) => body);
      assert.ok(parts.length > 3 && parts.every(({ length }) => length <= 200));
      assert.equal(parts.join(''), (await mcp.ok('zhihu_get_content', input)).body);
    }
  });

  it('refuses a cursor once the text has changed', async () => {
    const answer = standIn.world.addAnswer({ html: '<p>第一段。</p><p>第二段。</p>' });
    const input = { url: answer.url, max_chars: 7 };
    const { next_cursor: cursor } = await mcp.ok('zhihu_get_content', input);
    answer.html = `<p>新的开头。</p>${answer.html}`;
    const { error, message } = await mcp.call('zhihu_get_content', { ...input, cursor, fresh: true });
    assert.equal(error, 'INVALID_PARAM');
    assert.match(message, /has changed/);
  });

  it('says when Zhihu withheld part of a text, or the item is gone', async () => {
    const { truncated, notice } = await mcp.ok('zhihu_get_content', { url: samples.paid.url });
    assert.ok(truncated && typeof notice === 'string');
    assert.equal((await mcp.call('zhihu_get_content', { url: samples.deletedPin.url })).error, 'NOT_FOUND');
  });

  it('pages through comments and replies', async () => {
    const { answer, answerThread } = samples;
    const results = await pages('zhihu_list_comments', { url: answer.url, limit: 7 });
    assert.ok(results.every(({ comments }) => comments.length <= 7));
    assert.deepEqual(
      idsOf(results.flatMap(({ comments }) => comments)).sort(),
      idsOf(answer.comments).sort(),
    );
    const replies = (await pages('zhihu_list_replies', { comment_id: answerThread.id })).flatMap(
      (page) => page.comments,
    );
    assert.deepEqual(idsOf(replies), idsOf(answerThread.replies));
    assert.equal(replies[0].is_author, true);
    assert.ok(replies.every((reply) => reply.content && !('html' in reply)));
  });

  it("lists my followees, or another member's by token or link", async () => {
    const mine = await pages('zhihu_list_followees', {});
    assert.equal(mine[0].url_token, samples.me.token);
    assert.deepEqual(idsOf(mine.flatMap(({ users }) => users)), idsOf(samples.me.followees));
    for (const url_token of [samples.author.token, samples.author.url]) {
      const { users } = await mcp.ok('zhihu_list_followees', { url_token });
      assert.deepEqual(idsOf(users), idsOf(samples.author.followees).slice(0, 20));
    }
  });

  it('lists items from every kind of source', async () => {
    const { question, author, collection, column } = samples;
    const tabs = ['', '/answers', '/posts', '/pins'].map((tab) => author.url + tab);
    const links = [question.url, ...tabs, `${samples.me.url}/collections`, collection.url, column.url];
    for (const source of ['hot', 'following', 'recommended', ...links]) {
      const { items } = await mcp.ok('zhihu_list_items', { source, limit: 2 });
      assert.ok(items.length === 1 || items.length === 2, source);
      assert.ok(
        items.every(({ id, url }) => url.endsWith(`/${id}`) && !url.includes('api')),
        source,
      );
    }
  });

  it('asks Zhihu afresh who is signed in', async () => {
    const { name, token } = samples.me;
    assert.deepEqual(await mcp.ok('zhihu_check_login'), {
      ok: true,
      logged_in: true,
      name,
      url_token: token,
    });
    standIn.login.expireSessions();
    assert.deepEqual(await mcp.ok('zhihu_check_login'), {
      ok: true,
      logged_in: false,
      name: null,
      url_token: null,
    });
  });
});
