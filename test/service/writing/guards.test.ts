import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { connect } from '../../../src/owner/connect.ts';
import { readSettings } from '../../../src/store/settings.ts';
import { rewriteText } from '../../stand-in/faults.ts';
import { changeOf, failure, linkTo, useWriting } from './rig.ts';

describe('write guards', () => {
  const rig = useWriting();

  describe('for a new answer', () => {
    it('previews by reading only', async () => {
      const question = rig.question();
      const seen = await rig.onlyReads(() => rig.zhihu.previewWrite(changeOf(question, '水要**热**。')));
      assert.equal(seen.next_html, '<p>水要<b>热</b>。</p>');
      assert.deepEqual([seen.current_html, seen.revision, seen.chars], ['', null, 4]);
      assert.deepEqual([seen.question.title, seen.question.detail_html], [question.title, question.html]);
    });

    it('keeps a draft that the caller has not seen, and does not reveal its revision', async () => {
      const question = rig.question();
      rig.editor.setDraft(question, '<p>我自己写的。</p>');
      const { revision } = await rig.zhihu.pullDraft({ question_id: question.id });
      for (const method of ['saveDraft', 'publish', 'previewWrite']) {
        const error = await rig.refuses('DRAFT_EXISTS', () => rig.zhihu[method](changeOf(question, '新的')));
        assert.ok(!JSON.stringify([error.message, error.details]).includes(revision));
      }
      await rig.refuses('DRAFT_EXISTS', () =>
        rig.zhihu.saveDraft(changeOf(question, '新的', { base_revision: 'x' })),
      );
      assert.equal(rig.editor.draftOf(question), '<p>我自己写的。</p>');
    });

    it('replaces a pulled draft after backing it up, unless it has changed since', async () => {
      const question = rig.question();
      rig.editor.setDraft(question, '<p>第一稿</p>');
      const save = (base_revision) => rig.zhihu.saveDraft(changeOf(question, '第三稿', { base_revision }));
      const first = await rig.zhihu.pull({ link: linkTo(question) });
      rig.editor.setDraft(question, '<p>第二稿</p>');
      await rig.refuses('CONFLICT', () => save(first.revision));

      const saved = await save((await rig.zhihu.pullDraft({ question_id: question.id })).revision);
      assert.match(rig.editor.draftOf(question), /^<p[^>]*>第三稿<\/p>$/);
      assert.equal(readFileSync(saved.backup_path, 'utf8').trim(), '第二稿');
      assert.equal(saved.revision, (await rig.zhihu.pullDraft({ question_id: question.id })).revision);
    });

    it('takes null, {} and empty paragraphs for no draft, and nothing else', async () => {
      const question = rig.question();
      const pull = () => rig.zhihu.pullDraft({ question_id: question.id });
      assert.deepEqual(await pull(), { html: null, revision: null });
      rig.editor.quirks.noDraftIsNull = true;
      assert.deepEqual(await pull(), { html: null, revision: null });
      rig.editor.setDraft(question, '<p><br></p>');
      assert.deepEqual(await pull(), { html: null, revision: null });
      rig.standIn.fail('/draft', 'changed-shape');
      await rig.refuses('PARSE_ERROR', () => rig.zhihu.saveDraft(changeOf(question, '新的')));
    });

    for (const answeredShowsEdit of [false, true]) {
      it(`refuses a second answer where the page shows ${answeredShowsEdit ? '编辑回答' : '查看我的回答'}`, async () => {
        Object.assign(rig.editor.quirks, { answeredShowsEdit });
        const answer = rig.myAnswer();
        rig.editor.setDraft(answer.question, '<p>没提交的修改</p>');
        const { revision } = await rig.zhihu.pullDraft({ question_id: answer.question.id });
        const change = changeOf(answer.question, '又一个', { base_revision: revision });
        const error = await rig.refuses('ALREADY_ANSWERED', () => rig.zhihu.publish(change));
        assert.ok(error.message.includes(answer.url));
      });
    }

    it('refuses where my answer is deleted', async () => {
      const { question } = rig.myAnswer(undefined, { deleted: true });
      const error = await rig.refuses('ALREADY_ANSWERED', () =>
        rig.zhihu.saveDraft(changeOf(question, '再答')),
      );
      assert.match(error.message, /deleted/);
    });

    it('refuses when nothing settles what 编辑回答 means', async () => {
      const question = rig.question();
      rig.editor.setDraft(question, '<p>草稿</p>');
      rig.standIn.gate(/\/members\/.*\/answers/);
      const { revision } = await rig.zhihu.pullDraft({ question_id: question.id });
      const change = changeOf(question, '新的', { base_revision: revision });
      assert.match(
        (await rig.refuses('ALREADY_ANSWERED', () => rig.zhihu.publish(change))).message,
        /rule out/,
      );
    });

    it('never clicks 提交修改, even where the page offered 写回答', async () => {
      const answer = rig.myAnswer();
      const before = answer.html;
      rig.standIn.fail(
        ({ navigation }) => navigation,
        rewriteText((page) => page.replace('查看我的回答', '写回答')),
      );
      await failure(rig.zhihu.publish(changeOf(answer.question, '又一个')), 'ALREADY_ANSWERED');
      assert.deepEqual(
        [answer.html, rig.editor.publishes, rig.editor.draftOf(answer.question)],
        [before, [], undefined],
      );
    });

    it('pulls my answer from a link to its question', async () => {
      const answer = rig.myAnswer();
      const pulled = await rig.onlyReads(() => rig.zhihu.pull({ link: linkTo(answer.question) }));
      assert.deepEqual(pulled.answer, { id: answer.id, url: answer.url, html: answer.html });
      assert.equal(pulled.revision, (await rig.zhihu.pull({ link: linkTo(answer) })).revision);
    });

    it('says that a question is missing when its link lands on the home page', async () => {
      await rig.refuses('NOT_FOUND', () =>
        rig.zhihu.saveDraft(changeOf(rig.standIn.samples.landsOnHome, '文')),
      );
    });
  });

  describe('for an edit', () => {
    it("refuses someone else's answer", async () => {
      const change = changeOf(rig.standIn.samples.answer, '补充');
      for (const method of ['previewWrite', 'submitEdit'])
        await rig.refuses('NOT_OWNER', () => rig.zhihu[method](change));
    });

    it('sees a change made since the preview, whatever the read cache holds', async () => {
      const answer = rig.myAnswer();
      await rig.zhihu.content({ link: linkTo(answer) });
      const { revision } = await rig.onlyReads(() => rig.zhihu.previewWrite(changeOf(answer, '新的')));
      answer.html = answer.html.replace('烧水', '<b>烧水</b>');
      await rig.refuses('CONFLICT', () =>
        rig.zhihu.submitEdit(changeOf(answer, '新的', { base_revision: revision })),
      );
    });

    it('keeps an unsubmitted edit until the caller has pulled it', async () => {
      const answer = rig.myAnswer();
      const early = await rig.zhihu.pull({ link: linkTo(answer) });
      rig.editor.setDraft(answer.question, '<p>改到一半</p>');
      const submit = (base_revision) => rig.zhihu.submitEdit(changeOf(answer, '新的', { base_revision }));
      await rig.refuses('DRAFT_EXISTS', () => rig.zhihu.previewWrite(changeOf(answer, '新的')));
      await rig.refuses('DRAFT_EXISTS', () => submit(undefined));
      await rig.refuses('DRAFT_EXISTS', () => submit(early.revision));

      const before = answer.html;
      const { backup_path } = await submit(
        (await rig.zhihu.pullDraft({ question_id: answer.question.id })).revision,
      );
      assert.match(path.basename(backup_path), new RegExp(`^answer-${answer.id}-\\w+\\.md$`));
      const [{ name, parts }] = await rig.zhihu.backups({});
      assert.deepEqual(parts, ['answer', 'draft']);
      assert.equal((await rig.zhihu.readBackup({ name, part: 'answer' })).html, before);
      assert.equal((await rig.zhihu.readBackup({ name, part: 'draft' })).markdown.trim(), '改到一半');
    });

    it('takes a draft that only repeats the answer for no draft', async () => {
      const answer = rig.myAnswer();
      rig.editor.setDraft(answer.question, '<p>先烧水。</p><p>再放茶。</p>');
      assert.equal((await rig.zhihu.pull({ link: linkTo(answer) })).draft, null);
      assert.equal((await rig.zhihu.previewWrite(changeOf(answer, '新的'))).current_html, answer.html);
    });

    it("reads the page when the answer's API is refused, and gives the same revision", async () => {
      const answer = rig.myAnswer(rig.standIn.samples.article.html);
      const { revision } = await rig.zhihu.pull({ link: linkTo(answer) });
      rig.standIn.gate('/api/v4/answers/');
      assert.equal((await rig.zhihu.pull({ link: linkTo(answer) })).revision, revision);
      await rig.zhihu.submitEdit(changeOf(answer, '补充', { mode: 'append', base_revision: revision }));
      assert.match(answer.html, /补充<\/p>$/);
    });

    it('never works from a text that was cut short', async () => {
      const answer = rig.myAnswer(undefined, { withheld: 'truncated' });
      rig.standIn.fail(
        ({ navigation }) => navigation,
        rewriteText((page) => page.replace(/"editableContent":".*?[^\\]"/g, '"editableContent":""')),
      );
      await rig.refuses('PARSE_ERROR', () =>
        rig.zhihu.submitEdit(changeOf(answer, '补充', { mode: 'append' })),
      );
    });

    it('writes nothing without a backup', async () => {
      const folder = path.join(rig.site.home, 'backups');
      if (existsSync(folder)) renameSync(folder, `${folder}-earlier`);
      writeFileSync(folder, 'in the way');
      const error = await rig.refuses('SERVICE_ERROR', () =>
        rig.zhihu.submitEdit(changeOf(rig.myAnswer(), '新的')),
      );
      rmSync(folder);
      assert.match(error.message, /backup could not be saved/);
    });

    it('gives out no file but a backup', async () => {
      await failure(rig.zhihu.readBackup({ name: '../write-journal', part: 'answer' }), 'NOT_FOUND');
    });
  });

  it('refuses bad input before any request', async () => {
    const question = rig.question();
    const unsent = {
      link: linkTo(question),
      text: { source: '![](a.png)', format: 'markdown', pictures: [] },
    };
    for (const change of [changeOf(question, ' \n'), changeOf(question, '字'.repeat(100_001)), unsent]) {
      await failure(rig.zhihu.saveDraft(change), 'INVALID_PARAM');
    }
    await failure(rig.zhihu.submitEdit(changeOf(question, '文')), 'INVALID_URL');
    assert.deepEqual(rig.standIn.log, []);
  });

  it('refuses a second write while one is under way', async () => {
    const first = rig.zhihu.saveDraft(changeOf(rig.question(), '一'));
    await failure(rig.zhihu.saveDraft(changeOf(rig.question(), '二')), 'RATE_LIMITED');
    assert.equal((await first).outcome, 'draft');
  });
});

describe('the write quota', () => {
  const env = { ZHIHU_MCP_WRITE_MIN_INTERVAL_MS: '', ZHIHU_MCP_WRITE_MAX_PER_HOUR: '' };
  const rig = useWriting({ env });

  it('refuses a second write within a minute, after a restart too, yet answers a repeat', async () => {
    assert.deepEqual(await rig.zhihu.writeQuota({}), { left: 3, per_hour: 3, next_at: null });
    const change = changeOf(rig.question(), '一');
    const first = await rig.zhihu.publish(change);
    await rig.zhihu.close();
    rig.zhihu = connect(readSettings(rig.site.env));

    const error = await rig.refuses('RATE_LIMITED', () =>
      rig.zhihu.saveDraft(changeOf(rig.question(), '二')),
    );
    assert.ok(error.details.retry_after_ms > 0 && error.details.retry_after_ms <= 60_000);
    assert.deepEqual(rig.standIn.log, []);
    assert.equal((await rig.zhihu.writeQuota({})).left, 2);
    assert.equal((await rig.zhihu.publish(change)).answer_url, first.answer_url);
  });
});
