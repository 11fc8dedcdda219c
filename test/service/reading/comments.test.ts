import assert from 'node:assert/strict';
import { byTime } from '../../stand-in/content/world.ts';
import { idsOf, linkOf, useReading } from './harness.ts';

describe('reading comments in a real browser', () => {
  const reading = useReading();
  const { sent, restart, warm, all } = reading;
  const samples = () => reading.standIn.samples;
  const comments = (item, input = {}) => reading.zhihu.comments({ link: linkOf(item), ...input });
  const byLikes = (item) => idsOf(item.comments.toSorted((a, b) => b.likes - a.likes));

  for (const name of ['answer', 'article']) {
    it(`reads an ${name} and its comments from cold in two requests`, async () => {
      await restart();
      const item = samples()[name];
      const page = await comments(item);
      await reading.zhihu.content({ link: linkOf(item) });
      sent('navigation', 'api');
      assert.deepEqual(idsOf(page.rows), byLikes(item).slice(0, 10));
    });
  }

  it('pages in both orders, and takes leftover rows from the cache', async () => {
    const { answer } = samples();
    reading.standIn.switches.overlap = 2;
    const first = await comments(answer, { limit: 3, fresh: true });
    await comments(answer, { limit: 3, cursor: first.next_cursor });
    sent('api');
    assert.deepEqual(idsOf(await all('comments', { link: linkOf(answer), limit: 7 })), byLikes(answer));
    const newest = await all('comments', { link: linkOf(answer), order: 'newest' });
    assert.deepEqual(idsOf(newest), idsOf(byTime(answer.comments)));
  });

  it('refuses a wrong cursor with no request, and follows a right one in a new owner', async () => {
    const { answer, article } = samples();
    const { next_cursor: cursor } = await comments(answer, { limit: 4 });
    await restart();
    reading.standIn.clearLog();
    await assert.rejects(comments(article, { cursor }), { code: 'INVALID_PARAM' });
    await assert.rejects(comments(answer, { cursor, order: 'newest' }), { code: 'INVALID_PARAM' });
    await assert.rejects(reading.zhihu.followees({ cursor: 'https://example.com/' }), {
      code: 'INVALID_PARAM',
    });
    sent();
    assert.deepEqual(idsOf((await comments(answer, { cursor })).rows), byLikes(answer).slice(4, 10));
  });

  it('pages replies, and needs no request for those that came embedded', async () => {
    const { world } = reading.standIn;
    const { thread, me } = samples();
    const replies = await all('replies', { comment_id: thread.id });
    assert.deepEqual(idsOf(replies), idsOf(thread.replies));
    assert.deepEqual(
      replies.map((reply) => reply.is_author),
      thread.replies.map(({ author, on }) => author === on.author),
    );

    const pin = world.addPin();
    const root = world.addComment(pin, { author: me });
    const reply = world.addComment(root);
    reading.standIn.clearLog();
    assert.equal((await comments(pin)).rows[0].is_author, false);
    assert.deepEqual(idsOf(await all('replies', { comment_id: root.id })), [reply.id]);
    sent('api');
  });

  it('ends closed comments with a notice, and tells no comments from no content', async () => {
    const { closedComments, deletedPin } = samples();
    for (const [kind, answer] of Object.entries(closedComments)) {
      const page = await comments(answer);
      assert.deepEqual(
        [page.rows, page.has_more, Boolean(page.notice)],
        [[], false, kind !== 'missing'],
        kind,
      );
      sent(...(kind === 'missing' ? ['api', 'api'] : ['api']));
    }
    await assert.rejects(comments(deletedPin), { code: 'NOT_FOUND' });

    const hidden = reading.standIn.world.addArticle({});
    reading.standIn.world.addComment(hidden, {});
    reading.standIn.fail('root_comment', 'not-found');
    assert.match((await comments(hidden)).notice.en, /closed or hidden/);
  });

  it('moves to the older endpoints, even half-way, and stays there', async () => {
    const { answer, answerThread, article } = samples();
    const first = await comments(answer, { fresh: true });
    reading.standIn.gate('/comment_v5/');
    reading.standIn.clearLog();
    const second = await comments(answer, { cursor: first.next_cursor });
    sent('api', 'api', 'api');
    const third = await comments(answer, { cursor: second.next_cursor });
    assert.deepEqual(idsOf([first, second, third].flatMap(({ rows }) => rows)), byLikes(answer));
    await comments(article);
    sent('api', 'api');
    const replies = await all('replies', { comment_id: answerThread.id });
    assert.deepEqual([idsOf(replies), replies[0].is_author], [idsOf(answerThread.replies), true]);
  });

  it("takes the page's own request last", async () => {
    const { standIn } = reading;
    const { answer, article, pin, answerThread } = samples();
    await restart();
    await warm();
    standIn.gate('/comment_v5/');
    standIn.fail(/_comments\?/, 'not-found');
    const page = await comments(answer);
    sent('api', 'api', 'api', 'navigation');
    assert.deepEqual([idsOf(page.rows), page.has_more], [byLikes(answer).slice(0, 10), false]);
    assert.match(page.notice.en, /Only the start/);
    for (const item of [article, pin]) {
      assert.deepEqual(idsOf((await comments(item)).rows), byLikes(item).slice(0, 10));
      sent('navigation');
    }
    const replies = await reading.zhihu.replies({ comment_id: answerThread.id });
    assert.deepEqual(idsOf(replies.rows), idsOf(answerThread.replies).slice(0, 20));
    standIn.reset();
    assert.equal((await comments(answer, { fresh: true })).has_more, true);
  });

  it("reads an article's comments where its page may not fetch them", async () => {
    await restart();
    reading.standIn.switches.apiFromZhuanlan = false;
    assert.equal((await comments(samples().article)).rows.length, 10);
    sent('navigation', 'api', 'navigation', 'api');
  });
});
