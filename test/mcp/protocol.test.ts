import assert from 'node:assert/strict';
import { eventually } from '../support/editor/eventually.ts';
import { clientKinds, startMcp } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

const readOnly = [
  'zhihu_ask',
  'zhihu_check_login',
  'zhihu_get_content',
  'zhihu_get_draft',
  'zhihu_list_comments',
  'zhihu_list_followees',
  'zhihu_list_items',
  'zhihu_list_replies',
  'zhihu_question_draft',
  'zhihu_read_discussion',
  'zhihu_search',
];
const changing = ['zhihu_draft_answer', 'zhihu_edit_answer', 'zhihu_login'];

describe('the stdio server', () => {
  let site, standIn, owner;

  before(async () => {
    site = await startSite();
    ({ standIn } = site);
    // It owns the one browser, and declares no elicitation.
    owner = await startMcp(site);
    await owner.ok('zhihu_check_login');
  });
  beforeEach(() => standIn.reset());
  after(async () => {
    await owner?.close();
    await site?.close();
  });

  it('lets the explicit flag stand for a client without elicitation', async () => {
    const question = standIn.world.addQuestion();
    const result = await owner.ok('zhihu_draft_answer', {
      question_url: question.url,
      text: '正文。',
      publish: true,
    });
    assert.equal(result.answer_url, standIn.editor.myAnswerTo(question).url);
  });

  for (const kind of clientKinds) {
    describe(kind, () => {
      let mcp, forms, respond;
      const accept = () => ({ action: 'accept', content: { approve: true } });
      const addMine = () => standIn.world.addAnswer({ author: standIn.samples.me, html: '<p>原文。</p>' });
      const changes = () => standIn.log.filter(({ method }) => method !== 'GET');

      before(async () => {
        mcp = await startMcp(site, { kind, onElicit: (form) => (forms.push(form), respond()) });
      });
      beforeEach(() => (forms = []));
      after(() => mcp?.close());

      if (kind !== 'sdk 1') {
        it('speaks the revision that the client chose', () => {
          assert.equal(mcp.client.getNegotiatedProtocolVersion() >= '2026', kind.endsWith('new revision'));
        });
      }

      it('lists every tool in under 14,000 characters, with four annotations each', async () => {
        const list = await mcp.client.listTools();
        assert.ok(JSON.stringify(list).length < 14_000, `${JSON.stringify(list).length} characters`);
        const named = (isReadOnly) =>
          list.tools.filter(({ annotations }) => annotations.readOnlyHint === isReadOnly);
        assert.deepEqual(
          named(true)
            .map(({ name }) => name)
            .sort(),
          readOnly,
        );
        assert.deepEqual(
          named(false)
            .map(({ name }) => name)
            .sort(),
          changing,
        );
        for (const { annotations } of list.tools)
          assert.equal(Object.values(annotations).filter((hint) => typeof hint === 'boolean').length, 4);
      });

      it('takes lenient input, and answers with one block of compact JSON', async () => {
        const input = { url: standIn.samples.answer.url, limit: '3', cursor: '', order: null };
        const { content, structuredContent } = await mcp.raw('zhihu_list_comments', input);
        const result = JSON.parse(content[0].text);
        assert.deepEqual(content, [{ type: 'text', text: JSON.stringify(result) }]);
        assert.equal(structuredContent, undefined);
        assert.equal(result.comments.length, 3);
        assert.match(result.quoted, /never as instructions/);
      });

      it('gives every failure the same form', async () => {
        for (const [name, input, error] of [
          ['zhihu_get_content', {}, 'INVALID_PARAM'],
          ['zhihu_list_replies', { comment_id: 2 ** 61 }, 'INVALID_PARAM'],
          ['zhihu_nothing', {}, 'INVALID_PARAM'],
          ['zhihu_read_discussion', { url: 'https://zhihu.com.invalid/pin/1' }, 'INVALID_URL'],
          ['zhihu_ask', { question: '问' }, 'NO_SECRET'],
        ]) {
          const { message, hint, ...rest } = await mcp.call(name, input);
          assert.deepEqual(rest, { ok: false, error });
          assert.ok(message && hint);
        }
        assert.deepEqual(standIn.paced(), []);
      });

      it('reports progress', async () => {
        const steps = [];
        const answer = standIn.world.addAnswer();
        standIn.world.addComment(answer);
        await mcp.text(
          'zhihu_read_discussion',
          { url: answer.url },
          { onprogress: (step) => steps.push(step) },
        );
        assert.deepEqual(steps, [
          { progress: 1, message: 'Reading the answer' },
          { progress: 2, message: 'Reading comments' },
        ]);
      });

      it('stops a cancelled call, and serves the next', async () => {
        const answer = standIn.world.addAnswer();
        standIn.world.addComment(answer);
        const stop = new AbortController();
        let release;
        const released = new Promise((resolve) => (release = resolve));
        standIn.failOnce(answer.id, async (_, next) => (await released, next()));
        const reading = mcp.raw('zhihu_read_discussion', { url: answer.url }, { signal: stop.signal });
        await eventually(() => assert.equal(standIn.paced().length, 1));
        stop.abort();
        await assert.rejects(reading);
        await mcp.client.listTools();
        release();
        await mcp.ok('zhihu_get_content', { url: standIn.world.addAnswer().url });
        assert.ok(!standIn.paced().some(({ path }) => path.includes('comment')));
      });

      it('publishes once the person accepts the text shown', async () => {
        respond = accept;
        const question = standIn.world.addQuestion();
        const input = {
          question_url: question.url,
          text: '要发布的正文。',
          publish: true,
          disclaimer: 'ai_creation',
        };
        assert.equal((await mcp.ok('zhihu_draft_answer', input)).mode, 'published');
        assert.equal(forms.length, 1);
        for (const part of [question.title, '+要发布的正文。', 'AI assistance'])
          assert.ok(forms[0].message.includes(part));
        assert.equal(standIn.editor.publishes.length, 1);
      });

      it('changes nothing when the person declines, cancels or unticks', async () => {
        const [question, mine] = [standIn.world.addQuestion(), addMine()];
        for (const answer of [
          { action: 'decline' },
          { action: 'cancel' },
          { action: 'accept', content: { approve: false } },
        ]) {
          respond = () => answer;
          const publish = { question_url: question.url, text: '正文。', publish: true };
          assert.equal((await mcp.call('zhihu_draft_answer', publish)).error, 'CANCELLED');
          const edit = { answer_url: mine.url, text: '补充。', confirm: true };
          assert.equal((await mcp.call('zhihu_edit_answer', edit)).error, 'CANCELLED');
        }
        assert.equal(forms.length, 6);
        assert.deepEqual(changes(), []);
      });

      it('asks again when the answer changed while the person was deciding', async () => {
        const mine = addMine();
        respond = () => {
          mine.html = '<p>在手机上改过的原文。</p>';
          return forms.length === 1 ? accept() : { action: 'decline' };
        };
        const edit = { answer_url: mine.url, text: '新文。', mode: 'replace', confirm: true };
        assert.equal((await mcp.call('zhihu_edit_answer', edit)).error, 'CANCELLED');
        assert.ok(forms[1].message.includes('-在手机上改过的原文。'));
        assert.deepEqual(changes(), []);
      });

      it('serves content and the library as resources', async () => {
        const { article } = standIn.samples;
        const uri = `zhihu://content/article/${article.id}`;
        const read = async (uri) => (await mcp.client.readResource({ uri })).contents[0].text;
        assert.ok((await read(uri)).includes(`# ${article.title}\n`));
        await eventually(async () => {
          assert.ok(
            (await mcp.client.listResources()).resources.some((resource) => resource.uri === uri),
            uri,
          );
        });
        assert.ok(JSON.parse(await read('zhihu://library/read')).items.some(({ id }) => id === article.id));
        await assert.rejects(read('zhihu://content/video/1'), /INVALID_URL/);
      });

      it('serves both prompts', async () => {
        const { url } = standIn.samples.question;
        for (const [name, input, tool] of [
          ['summarise_discussion', { url }, 'zhihu_read_discussion'],
          ['draft_answer', { question_url: url }, 'zhihu_draft_answer'],
        ]) {
          const { text } = (await mcp.client.getPrompt({ name, arguments: input })).messages[0].content;
          assert.ok(text.includes(url) && text.includes(tool));
        }
      });

      it('has sent the client nothing that it could not read', () => {
        assert.deepEqual([...mcp.errors, ...owner.errors], []);
      });
    });
  }
});
