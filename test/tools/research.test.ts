import assert from 'node:assert/strict';
import { answer, reasoning, siteRows } from '../stand-in/open-platform/content.ts';
import { startOpenPlatform } from '../stand-in/open-platform/server.ts';
import { eventually, until } from '../support/editor/eventually.ts';
import { startMcp } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

describe('the research tools', () => {
  let platform;
  before(async () => (platform = await startOpenPlatform()));
  beforeEach(() => platform.reset());
  after(() => platform.close());

  function useServer({ signedIn, withSecret }) {
    const rig = { site: undefined, mcp: undefined };
    before(async () => {
      const ZHIHU_ACCESS_SECRET = withSecret ? ` "Bearer ${platform.secret}"` : '';
      rig.site = await startSite({ signedIn, env: { ...platform.env, ZHIHU_ACCESS_SECRET } });
      rig.mcp = await startMcp(rig.site);
    });
    after(() => rig.mcp.close().finally(rig.site.close));
    return rig;
  }

  describe('signed out, with a secret', () => {
    const rig = useServer({ signedIn: false, withSecret: true });

    it('falls back to the official search, and pages on in it', async () => {
      const first = await rig.mcp.ok('zhihu_search', { query: '注意力', limit: 3 });
      const second = await rig.mcp.ok('zhihu_search', { query: '注意力', cursor: first.next_cursor });
      assert.deepEqual([first.scope, second.scope, second.next_cursor], ['official', 'official', null]);
      assert.deepEqual(
        [...first.items, ...second.items].map(({ url, title, score }) => [url, title, score]),
        siteRows.map(({ Url, Title, RankingScore }) => [Url, Title, RankingScore]),
      );
      assert.equal(platform.requests.length, 1);
      assert.deepEqual(rig.site.standIn.paced(), []);
    });

    it('searches the web', async () => {
      const { scope, items, has_more } = await rig.mcp.ok('zhihu_search', { query: '注意力', scope: 'web' });
      assert.deepEqual([scope, items.length, has_more], ['web', 20, false]);
    });

    it('asks Zhida for a stream, with history, and reports progress', async () => {
      const history = [
        { role: 'user', content: '一' },
        { role: 'assistant', content: '二' },
      ];
      const progress = [];
      const input = { question: '三', model: 'zhida-thinking-1p5', history };
      const result = await rig.mcp.ok('zhihu_ask', input, { onprogress: (note) => progress.push(note) });
      assert.deepEqual([result.answer, result.reasoning, result.model], [answer, reasoning, input.model]);
      const [{ body }] = platform.chats();
      assert.deepEqual([body.stream, body.messages], [true, [...history, { role: 'user', content: '三' }]]);
      assert.match(progress[0].message, /thinking/);
      assert.ok(!('reasoning' in (await rig.mcp.ok('zhihu_ask', { question: '四' }))));
    });

    it('returns no part of a broken answer, and drops a cancelled one', async () => {
      platform.faults.push('stops-early', 'only-keep-alive');
      const failure = await rig.mcp.call('zhihu_ask', { question: '问' });
      assert.deepEqual([failure.error, failure.answer], ['NETWORK_ERROR', undefined]);
      const stop = new AbortController();
      await assert.rejects(
        rig.mcp.raw('zhihu_ask', { question: '问' }, { signal: stop.signal, onprogress: () => stop.abort() }),
      );
      await until(() => platform.chats()[1].abandoned);
    });

    it('translates a title once, and not when it is Chinese or told not to', async () => {
      const paper = {
        title: 'Attention Is All You Need',
        authors: 'A. Author',
        year: 2017,
        arxiv_id: '1706.03762',
      };
      for (const input of [paper, paper]) {
        const { title, body } = await rig.mcp.ok('zhihu_question_draft', input);
        assert.equal(title, '如何评价论文《注意力就是你所需要的一切》？');
        assert.equal(
          body,
          '论文：Attention Is All You Need\n作者：A. Author\n期刊：arXiv（2017）\n链接：https://arxiv.org/abs/1706.03762',
        );
      }
      for (const input of [{ title: '潮汐' }, { title: 'Tide', translate: false }])
        assert.equal(
          (await rig.mcp.ok('zhihu_question_draft', input)).title,
          `如何评价论文《${input.title}》？`,
        );
      assert.equal(platform.chats().length, 1);
    });

    it('keeps the original title when the quota is spent, and says why', async () => {
      platform.remaining.zhida_openai = 0;
      const { title, notice } = await rig.mcp.ok('zhihu_question_draft', { title: 'Tide' });
      assert.equal(title, '如何评价论文《Tide》？');
      assert.match(notice, /used up/);
    });
  });

  describe('signed in, with no secret', () => {
    const rig = useServer({ signedIn: true, withSecret: false });

    it('searches the site, and then the library', async () => {
      const first = await rig.mcp.ok('zhihu_search', { query: '数学', limit: 5 });
      const second = await rig.mcp.ok('zhihu_search', { query: '数学', limit: 5, cursor: first.next_cursor });
      assert.equal(first.scope, 'zhihu');
      assert.equal(new Set([...first.items, ...second.items].map(({ url }) => url)).size, 10);

      const { url, title } = rig.site.standIn.samples.article;
      await rig.mcp.ok('zhihu_get_content', { url });
      await eventually(async () => {
        const kept = await rig.mcp.ok('zhihu_search', { query: title, scope: 'library' });
        assert.deepEqual([kept.scope, kept.items[0].url], ['library', url]);
      });
    });

    it('says how to get a secret, and still drafts a question', async () => {
      for (const call of [
        ['zhihu_ask', { question: '问' }],
        ['zhihu_search', { query: '问', scope: 'official' }],
        ['zhihu_search', { query: '问', scope: 'web' }],
      ]) {
        const { error, hint } = await rig.mcp.call(...call);
        assert.equal(error, 'NO_SECRET');
        assert.match(hint, /developer\.zhihu\.com/);
      }
      assert.equal(
        (await rig.mcp.ok('zhihu_question_draft', { title: 'Tide' })).title,
        '如何评价论文《Tide》？',
      );
      assert.deepEqual(platform.requests, []);
    });
  });

  describe('with neither', () => {
    const rig = useServer({ signedIn: false, withSecret: false });

    it('asks the user to sign in', async () =>
      assert.equal((await rig.mcp.call('zhihu_search', { query: '问' })).error, 'NOT_LOGGED_IN'));
  });
});
