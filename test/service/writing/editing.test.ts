import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fromHtml } from '../../../src/richtext/from-html.ts';
import { toEditableMarkdown } from '../../../src/richtext/to-editable-markdown.ts';
import { code, figure, linkCard, paragraphs, reference, table } from '../../stand-in/content/markup.ts';
import { changeOf, failure, linkTo, png, useWriting } from './rig.ts';

const RICH = `## 水温

**注意：**设 $t$ 为水温，见[这里](https://example.com/a?b=1&c=2)[^k]。

$$
t = 80 + a
$$

![](one.png)

- 绿茶
  - 龙井
- 红茶

\`\`\`python
if t < 80:
    heat()
\`\`\`

| 茶 | 度 |
| --- | --- |
| 绿 | 80 |

![两只杯子](two.png "两只杯子")

> 慢慢喝

[^k]: 茶经 https://example.com/tea
`;

const VIDEO =
  '<a class="video-box" href="https://www.zhihu.com/video/17" data-lens-id="17" data-name="泡茶" data-poster="https://pic1.zhimg.com/v2-p.jpg">泡茶</a>';
const CARD = linkCard('https://zhuanlan.zhihu.com/p/1', '一篇文章');
const AWKWARD =
  paragraphs(`开头${reference(1, '茶经', 'https://example.com/')}`) + figure('cup', '杯子') + VIDEO + CARD;

const words = (html) => html.replace(/<[^>]*>/g, '');

describe("writing through Zhihu's editor", () => {
  const rig = useWriting();
  const published = (question) => rig.editor.myAnswerTo(question);

  it('saves, publishes and edits formulas, code, a table and pictures, uploading each once', async () => {
    const question = rig.question();
    const progress = [];
    const saved = await rig.zhihu.saveDraft(changeOf(question, RICH), {
      onProgress: ({ message }) => progress.push(message.en),
    });
    assert.deepEqual([saved.outcome, saved.answer_url, published(question)], ['draft', null, undefined]);
    assert.ok(progress.includes('Uploading picture 2 of 2'));

    rig.standIn.clearLog();
    const result = await rig.zhihu.publish(changeOf(question, RICH, { base_revision: saved.revision }));
    assert.ok(rig.standIn.paced().length <= 5, 'with the click, six requests');
    const answer = published(question);
    assert.equal(result.answer_url, answer.url);
    for (const part of [
      '<h2>水温</h2>',
      '<b>注意：</b>',
      'alt="t" eeimg="1"',
      'language-python">if t &lt; 80:\n    heat()',
      '<li>绿茶</li><ul><li>龙井</li></ul><li>红茶</li>',
      '<td>80</td>',
      '<figcaption>两只杯子',
      'data-text="茶经"',
      '<blockquote>慢慢喝',
    ]) {
      assert.ok(answer.html.includes(part), `${part} in ${answer.html}`);
    }

    await rig.zhihu.submitEdit(
      changeOf(answer, RICH.replace('慢慢', '趁热'), { base_revision: result.revision }),
    );
    assert.match(answer.html, /趁热喝/);
    assert.equal(answer.html.match(/<figure>/g).length, 2);
    assert.deepEqual(
      rig.editor.uploads.map(({ bytes }) => bytes),
      [png('one.png'), png('two.png')],
    );
    assert.equal(rig.editor.publishes.length, 2);
  });

  it('sends text as it is typed, past the Markdown prompt and the comment box', async () => {
    const question = rig.question();
    await rig.zhihu.publish({
      link: linkTo(question),
      text: { source: '# 不是标题\n**不是粗体** <b>', format: 'text', pictures: [] },
    });
    assert.equal(
      published(question).html.replace(/ data-pid="\w+"/g, ''),
      '<p># 不是标题</p><p>**不是粗体** &lt;b&gt;</p>',
    );
  });

  it('fixes a typo in a pulled answer at no cost to its video, card, reference or picture', async () => {
    const answer = rig.myAnswer(AWKWARD);
    const pulled = await rig.zhihu.pull({ link: linkTo(answer) });
    const { markdown } = toEditableMarkdown(fromHtml(pulled.answer.html));
    const base = { base_revision: pulled.revision };
    assert.equal(
      (await rig.onlyReads(() => rig.zhihu.submitEdit(changeOf(answer, markdown, base)))).repeated,
      true,
    );
    await rig.zhihu.submitEdit(changeOf(answer, markdown.replace('开头', '起首'), base));
    assert.equal(toEditableMarkdown(fromHtml(answer.html)).markdown, markdown.replace('开头', '起首'));
    assert.deepEqual(rig.editor.uploads, []);
  });

  it('drops the answer from the read cache', async () => {
    const answer = rig.myAnswer();
    await rig.zhihu.content({ link: linkTo(answer) });
    await rig.zhihu.submitEdit(changeOf(answer, '全新的'));
    assert.equal(words((await rig.zhihu.content({ link: linkTo(answer) })).html), '全新的');
  });

  describe('an append', () => {
    it('leaves the content, pictures and settings exactly as they were', async () => {
      const answer = rig.myAnswer(AWKWARD);
      // Once through the editor, so that the text is in the editor's own form.
      await rig.zhihu.submitEdit(changeOf(answer, '第一次', { mode: 'append' }));
      const settings = {
        comment_permission: 'censor',
        reshipment_settings: 'disallowed',
        disclaimer_type: 'spoiler',
      };
      const before = {
        html: answer.html,
        settings: { ...Object.assign(rig.editor.settingsOf(answer), settings) },
      };
      rig.editor.quirks.pasteDropsUnknown = true;

      await rig.zhihu.submitEdit(changeOf(answer, '第二次\n\n![](new.png)', { mode: 'append' }));
      assert.ok(answer.html.startsWith(before.html) && answer.html.includes(VIDEO + CARD), answer.html);
      assert.equal(words(answer.html.slice(before.html.length)), '第二次');
      assert.deepEqual(rig.editor.settingsOf(answer), before.settings);
    });

    const endings = {
      'a list': [
        '<ol><li>甲</li><ol><li>乙</li></ol></ol>',
        '1. 丙',
        /<\/ol><\/ol>.*<ol><li>丙<\/li><\/ol>$/,
      ],
      'a listing': [code('js', 'a()'), '丙', /a\(\)\n<\/code><\/pre><\/div><p[^>]*>丙<\/p>$/],
      'a quote': ['<blockquote>甲</blockquote>', '丙', /甲<\/blockquote><p[^>]*>丙<\/p>$/],
      'a table': [table(['甲'], ['乙']), '## 丙', /<\/table><h2>丙<\/h2>$/],
    };
    for (const [name, [html, added, expected]] of Object.entries(endings)) {
      it(`starts a block of its own after ${name}`, async () => {
        const answer = rig.myAnswer(html);
        await rig.zhihu.submitEdit(changeOf(answer, added, { mode: 'append' }));
        assert.match(answer.html, expected);
      });
    }

    it('is not made twice, even after a later edit', async () => {
      const answer = rig.myAnswer();
      const change = changeOf(answer, '更新一', { mode: 'append' });
      const first = await rig.zhihu.submitEdit(change);
      answer.html += '<p>更新二</p>';
      const again = await rig.onlyReads(() => rig.zhihu.submitEdit(change));
      assert.deepEqual([again.repeated, again.backup_path], [true, first.backup_path]);
      assert.equal(words(answer.html), '先烧水。再放茶。更新一更新二');
    });

    it('can be saved as a draft first', async () => {
      const answer = rig.myAnswer();
      const { revision } = await rig.zhihu.saveDraft(changeOf(answer, '稍后', { mode: 'append' }));
      assert.deepEqual(
        [words(answer.html), words(rig.editor.draftOf(answer.question))],
        ['先烧水。再放茶。', '先烧水。再放茶。稍后'],
      );
      await rig.zhihu.submitEdit(changeOf(answer, '现在', { mode: 'append', base_revision: revision }));
      assert.equal(words(answer.html), '先烧水。再放茶。现在');
    });
  });

  it('sets the disclaimer, with or without a change of text', async () => {
    const question = rig.question();
    await rig.zhihu.publish(changeOf(question, '文', { disclaimer: 'ai_creation' }));
    const answer = published(question);
    assert.equal(rig.editor.settingsOf(answer).disclaimer_type, 'ai_creation');
    await rig.zhihu.submitEdit(changeOf(answer, '文', { disclaimer: 'none' }));
    assert.equal(rig.editor.settingsOf(answer).disclaimer_type, 'none');
  });

  it('gives a repeated draft or publish its first result', async () => {
    for (const method of ['saveDraft', 'publish']) {
      const change = changeOf(rig.question(), '一次');
      const first = await rig.zhihu[method](change);
      const again = await rig.onlyReads(() => rig.zhihu[method](change));
      assert.deepEqual({ ...again, notices: [] }, { ...first, repeated: true });
    }
  });

  describe("with the editor's quirks", () => {
    it('waits for a late draft, a lagging paste and a slow autosave', async () => {
      Object.assign(rig.editor.quirks, { draftDelayMs: 2000, pasteLagMs: 1500, autosaveDelayMs: 4000 });
      const answer = rig.myAnswer();
      rig.editor.setDraft(answer.question, '<p>先烧水。</p>');
      const { revision } = await rig.zhihu.pull({ link: linkTo(answer) });
      await rig.zhihu.submitEdit(changeOf(answer, '全新的', { base_revision: revision }));
      assert.equal(words(answer.html), '全新的');
    });

    it('gets past a sticky header', async () => {
      rig.editor.quirks.stickyHeader = true;
      assert.equal((await rig.zhihu.saveDraft(changeOf(rig.question(), '文'))).outcome, 'draft');
    });

    it('uses the older 修改 button, and backs up `content` where `editable_content` is empty', async () => {
      Object.assign(rig.editor.quirks, { oldEditButton: true, noEditableContent: true });
      const answer = rig.myAnswer(AWKWARD);
      const { backup_path } = await rig.zhihu.submitEdit(changeOf(answer, '补充', { mode: 'append' }));
      assert.equal(readFileSync(backup_path.replace(/md$/, 'html'), 'utf8'), AWKWARD);
    });

    it('publishes nothing that a paste has damaged, and gets there with the plain equivalent', async () => {
      rig.editor.quirks.pasteDropsUnknown = true;
      const answer = rig.myAnswer(AWKWARD);
      const change = changeOf(answer, '结论[^k]\n\n![](plain.png)\n\n[^k]: 茶录 https://example.com/x', {
        mode: 'append',
      });
      const error = await failure(rig.zhihu.submitEdit(change), 'WRITE_UNVERIFIED');
      assert.match(error.message, /nothing was published.*reference.*answer-\d+-\w+\.md/is);
      assert.deepEqual([answer.html, rig.editor.publishes], [AWKWARD, []]);
      const stop = await rig.zhihu.unfinishedWrite({ question_id: answer.question.id });
      assert.deepEqual([stop.clicked, stop.plain_differs, stop.finish_url], [false, true, answer.url]);

      const { revision } = await rig.zhihu.previewWrite({ ...change, plain: true });
      await rig.zhihu.submitEdit({ ...change, plain: true, base_revision: revision });
      assert.ok(answer.html.includes(VIDEO + CARD) && answer.html.includes('data-text="茶经"'));
      assert.deepEqual([answer.html.match(/结论/g).length, answer.html.match(/<figure>/g).length], [1, 2]);
      assert.match(words(answer.html), /茶录/);
      assert.equal(await rig.zhihu.unfinishedWrite({ question_id: answer.question.id }), null);
    });

    it('stops at a failed upload, and its draft blocks no retry until a person has worked on it', async () => {
      rig.editor.quirks.uploadFails = true;
      const question = rig.question();
      const change = changeOf(question, '前文\n\n![](fails.png)\n\n后文');
      assert.match(
        (await failure(rig.zhihu.publish(change), 'SERVICE_ERROR')).message,
        /fails\.png could not be uploaded/,
      );
      assert.deepEqual(rig.editor.publishes, []);
      rig.editor.quirks.uploadFails = false;
      rig.editor.setDraft(question, '<p>前文，我接着写的</p>');
      await rig.refuses('DRAFT_EXISTS', () => rig.zhihu.publish(change));
      rig.editor.setDraft(question, '<p>前文</p>');
      await rig.zhihu.publish(change);
      assert.equal(words(published(question).html), '前文后文');
    });

    it('takes a rehosted web picture, but not the notice of a failed import', async () => {
      const text = '![](https://example.com/cat.png)';
      await rig.zhihu.publish(changeOf(rig.question(), text));
      rig.editor.quirks.remotePictureFails = true;
      assert.match(
        (await failure(rig.zhihu.publish(changeOf(rig.question(), text)), 'WRITE_UNVERIFIED')).message,
        /Picture 1 is not/,
      );
      assert.equal(rig.editor.publishes.length, 1);
    });

    it("does not submit an edit that would reset the author's settings", async () => {
      rig.editor.quirks.resetsSettings = true;
      const answer = rig.myAnswer();
      rig.editor.settingsOf(answer).comment_permission = 'nobody';
      const change = changeOf(answer, '新的');
      for (let tries = 0; tries < 2; tries++) {
        assert.match(
          (await failure(rig.zhihu.submitEdit(change), 'WRITE_UNVERIFIED')).message,
          /Who may comment/,
        );
      }
      assert.deepEqual(rig.editor.publishes, []);
    });

    it('reports a failure under HTTP 200, and can then be retried', async () => {
      rig.editor.quirks.publish = 'fail';
      const change = changeOf(rig.question(), '文');
      assert.match((await failure(rig.zhihu.publish(change), 'SERVICE_ERROR')).message, /操作过于频繁/);
      assert.equal(rig.editor.publishes.length, 1);
      rig.editor.quirks.publish = 'ok';
      assert.equal((await rig.zhihu.publish(change)).repeated, false);
    });

    it('says so when Zhihu alters what it publishes, and does not append it again', async () => {
      const answer = rig.myAnswer();
      rig.standIn.failOnce('/content/publish', async (_, next) => {
        const reply = await next();
        answer.html = answer.html.replace('敏感', '**');
        return reply;
      });
      const change = changeOf(answer, '一个敏感词', { mode: 'append' });
      assert.match(
        (await failure(rig.zhihu.submitEdit(change), 'WRITE_UNVERIFIED')).message,
        /published answer differs/,
      );
      await rig.refuses('WRITE_UNVERIFIED', () => rig.zhihu.submitEdit(change));
    });

    it('finds the answer when the reply names no id', async () => {
      rig.editor.quirks.publish = 'no-id';
      const question = rig.question();
      assert.equal((await rig.zhihu.publish(changeOf(question, '文'))).answer_url, published(question).url);
    });
  });

  describe('cancelling', () => {
    const cancelAt = (step) => {
      const stop = new AbortController();
      return { signal: stop.signal, onProgress: ({ message }) => message.en === step && stop.abort() };
    };

    for (const step of ['Opening the editor', 'Putting the text in', 'Publishing']) {
      it(`at "${step}" publishes nothing, and does not block a retry`, async () => {
        const answer = rig.myAnswer();
        const change = changeOf(answer, '补充', { mode: 'append' });
        await failure(rig.zhihu.submitEdit(change, cancelAt(step)), 'CANCELLED');
        assert.deepEqual(rig.editor.publishes, []);
        await rig.zhihu.submitEdit(change);
        assert.equal(words(answer.html), '先烧水。再放茶。补充');
      });
    }

    it('after the click still gives the result', async () => {
      const result = await rig.zhihu.publish(
        changeOf(rig.question(), '文'),
        cancelAt('Checking the published answer'),
      );
      assert.equal(result.outcome, 'published');
    });
  });
});

describe('a publish that hangs', () => {
  const rig = useWriting({ env: { ZHIHU_MCP_NAV_TIMEOUT_MS: '10000' } });

  it('is found by reading to have landed', async () => {
    rig.editor.quirks.publish = 'hang-after';
    const question = rig.question();
    const { answer_url } = await rig.zhihu.publish(changeOf(question, '文'));
    assert.deepEqual([answer_url, rig.editor.publishes.length], [rig.editor.myAnswerTo(question).url, 1]);
  });

  it('is clicked once and reported, and is not repeated if it lands late', async () => {
    rig.editor.quirks.publish = 'hang';
    const answer = rig.myAnswer();
    const change = changeOf(answer, '补充', { mode: 'append' });
    assert.match(
      (await failure(rig.zhihu.submitEdit(change), 'WRITE_UNVERIFIED')).message,
      /unknown.*answer-\d+/,
    );
    assert.equal(rig.editor.publishes.length, 1);
    answer.html = rig.editor.publishes[0].html;
    assert.equal((await rig.onlyReads(() => rig.zhihu.submitEdit(change))).repeated, true);
  });
});
