import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readSettings } from '../../src/store/settings.ts';
import { replyTo } from '../../src/tools/run.ts';
import { writingTools } from '../../src/tools/writing.ts';
import { png, useWriting } from '../service/writing/rig.ts';
import { startMcp } from '../support/mcp.ts';

describe('the write tools', () => {
  const rig = useWriting();

  async function call(name, input, approve = () => assert.fail('approval was asked for')) {
    const context = {
      zhihu: rig.zhihu,
      call: {},
      settings: readSettings(rig.site.env),
      folders: [],
      approve,
    };
    const tool = writingTools.find((each) => each.name === `zhihu_${name}`);
    return JSON.parse((await replyTo(tool, input, async () => context)).text);
  }

  it('saves a draft by default, gives it back, and publishes it once approved', async () => {
    const question = rig.question();
    const input = { question_url: question.url, text: '水要**热**。' };
    assert.deepEqual(await call('get_draft', { question_url: question.url }), {
      ok: true,
      text: null,
      revision: null,
      warnings: [],
    });
    const { revision, ...saved } = await call('draft_answer', input);
    assert.deepEqual(saved, {
      ok: true,
      mode: 'draft',
      question_title: question.title,
      chars: 4,
      warnings: [],
    });
    const pulled = await call('get_draft', { question_url: question.url });
    assert.deepEqual([pulled.text.trim(), pulled.revision], [input.text, revision]);

    assert.equal((await call('draft_answer', { ...input, publish: true })).error, 'DRAFT_EXISTS');
    const asked = [];
    const publish = { ...input, publish: true, base_revision: revision, disclaimer: 'ai_creation' };
    const result = await call('draft_answer', publish, async (publication) => asked.push(publication) > 0);
    assert.deepEqual([result.mode, result.answer_url], ['published', rig.editor.myAnswerTo(question).url]);
    const [{ action, next_html, disclaimer }] = asked;
    assert.deepEqual([action, next_html, disclaimer], ['publish', '<p>水要<b>热</b>。</p>', 'ai_creation']);
    assert.equal((await call('draft_answer', publish)).answer_url, result.answer_url);
  });

  it('previews an append by default, and makes it on confirm', async () => {
    const answer = rig.myAnswer();
    const input = { answer_url: answer.url, text: '最后喝。' };
    const seen = await rig.onlyReads(() => call('edit_answer', input));
    assert.deepEqual([seen.current.trim(), seen.chars], ['先烧水。\n\n再放茶。', 12]);
    assert.match(seen.diff, /^\+最后喝。$/m);
    const done = await call(
      'edit_answer',
      { ...input, confirm: true, base_revision: seen.revision },
      async () => true,
    );
    assert.ok(
      done.answer_url === answer.url && existsSync(done.backup_path) && done.revision !== seen.revision,
    );
    assert.match(answer.html, /再放茶。.*最后喝。/);
  });

  it('knows a retried append however it is spelled, and does not vouch for a later edit', async () => {
    const answer = rig.myAnswer();
    const input = { answer_url: answer.url, text: '水温八十度。', confirm: true };
    await call('edit_answer', input, async () => true);
    answer.html += '<p>手机上补的</p>';
    const retry = { ...input, text: '**水温**八十度。\r\n', plain: true, disclaimer: 'ai_creation' };
    const again = await rig.onlyReads(() => call('edit_answer', retry));
    assert.equal(again.repeated, true);
    assert.match(again.warnings[1], /disclaimer was not changed/);
    const replace = { ...input, mode: 'replace', base_revision: again.revision };
    assert.equal((await call('edit_answer', replace)).error, 'CONFLICT');
  });

  it('does not take the same words with another link, card or note for a repeat', async () => {
    const answer_url = rig.myAnswer().url;
    const text =
      '见[这里](https://example.com/link)[^1]\n\n[卡](https://example.com/card "zhihu:link-card")\n\n[^1]: note';
    await call('edit_answer', { answer_url, text, confirm: true }, async () => true);
    const diffOf = async (text) => (await call('edit_answer', { answer_url, text })).diff;
    assert.equal(await diffOf(text), '');
    for (const part of ['/link', '/card', 'note'])
      assert.match(await diffOf(text.replace(part, `${part}2`)), new RegExp(`${part}2`));
  });

  const parts = [
    '先把水烧开，再晾到八十度左右，这样绿茶的嫩叶才不会被烫坏。',
    '杯子要先用热水温过一遍，然后放三克茶叶，轻轻摇一摇闻香。',
    '沿着杯壁慢慢注水到七分满，等上两分钟，叶子沉下去就能喝了。',
  ];
  const longAnswer = () => rig.myAnswer(parts.map((part) => `<p>${part}</p>`).join(''));

  it('refuses to append a new version of the whole answer', async () => {
    const text = `${parts.join('\n\n').replace('三克', '五克')}\n\n补充一句。`;
    const input = { answer_url: longAnswer().url, text, confirm: true };
    const { error, hint } = await rig.onlyReads(() => call('edit_answer', input));
    assert.deepEqual([error, hint.includes('replace')], ['INVALID_PARAM', true]);
  });

  it('warns of a part appended again, of a discarded edit, and of what a replace removes', async () => {
    const answer = longAnswer();
    const warned = async (input) =>
      (await call('edit_answer', { answer_url: answer.url, ...input })).warnings.join();
    assert.match(await warned({ text: parts[2].replace('两', '三') }), /in the answer already/);
    answer.html += '<video data-lens-id="1" data-name="泡茶"></video>';
    assert.match(await warned({ text: '新的', mode: 'replace' }), /removes: video “泡茶”/);

    rig.editor.setDraft(answer.question, '<p>还没提交</p>');
    const short = `https://www.zhihu.com/answer/${answer.id}`;
    const { message } = await call('edit_answer', { answer_url: short, text: '补' });
    const { revision } = await call('get_draft', { question_url: /https:\S+/.exec(message)[0] });
    assert.match(await warned({ text: '补', base_revision: revision }), /unsubmitted edit/);

    const asked = [];
    const onElicit = ({ message }) => (asked.push(message), { action: 'decline' });
    const mcp = await startMcp(rig.site, { onElicit });
    const input = { answer_url: short, text: '补', base_revision: revision, confirm: true };
    await mcp.call('zhihu_edit_answer', input).finally(() => mcp.close());
    assert.match(asked[0], /unsubmitted edit/);
  });

  it('changes nothing when the user declines, and asks the same thing each time', async () => {
    const input = { answer_url: rig.myAnswer().url, text: '新的', mode: 'replace', confirm: true };
    const asked = [];
    const decline = () => call('edit_answer', input, async (publication) => asked.push(publication) < 0);
    assert.equal((await rig.onlyReads(decline)).error, 'CANCELLED');
    await decline();
    assert.deepEqual(asked[1], asked[0]);
  });

  it('does not write over a change made while the user was deciding', async () => {
    const answer = rig.myAnswer();
    const input = { answer_url: answer.url, text: '新的', mode: 'replace', confirm: true };
    const approve = async () => Boolean((answer.html = '<p>手机上改的</p>'));
    assert.equal((await rig.onlyReads(() => call('edit_answer', input, approve))).error, 'CONFLICT');
  });

  it('asks over MCP, and writes once although the tool runs twice', async () => {
    const answer = rig.myAnswer();
    const asked = [];
    const onElicit = ({ message, requestedSchema }) => {
      asked.push(message);
      const content = Object.fromEntries(Object.keys(requestedSchema.properties).map((name) => [name, true]));
      return { action: 'accept', content };
    };
    writeFileSync(path.join(rig.site.home, '杯子.png'), png('cup'));
    const mcp = await startMcp(rig.site, { onElicit, cwd: rig.site.home });
    const input = { answer_url: answer.url, text: '补充\n\n![](杯子.png)', confirm: true };
    await mcp.ok('zhihu_edit_answer', input).finally(mcp.close);
    assert.deepEqual([asked.length, rig.editor.publishes.length, rig.editor.uploads.length], [1, 1, 1]);
    assert.ok(asked[0].includes('+![](杯子.png'), asked[0]);
  });

  it('refuses bad input before any request', async () => {
    const { article, unanswered } = rig.standIn.samples;
    assert.equal(
      (await call('draft_answer', { question_url: article.url, text: '文' })).error,
      'INVALID_URL',
    );
    assert.equal(
      (await call('edit_answer', { answer_url: unanswered.url, text: '文' })).error,
      'INVALID_URL',
    );
    for (const text of ['', '![](a.png)']) {
      assert.equal(
        (await call('draft_answer', { question_url: unanswered.url, text })).error,
        'INVALID_PARAM',
      );
    }
    assert.deepEqual(rig.standIn.log, []);
  });
});
