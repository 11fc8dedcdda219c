import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bindingEdit, newAnswerText, readBinding } from '../../../src/vscode/answer/binding.ts';
import { bodyOf } from '../../../src/vscode/answer/front-matter.ts';
import { readAnswerText, soundBinding } from '../../../src/vscode/answer/reading.ts';

const [Q, A] = ['2060006380807968738', '2060006380807968999'];
const question = `https://www.zhihu.com/question/${Q}`;
const fileWith = (...lines) => `---\nzhihu:\n${lines.map((line) => `  ${line}\n`).join('')}---\n\n正文\n`;
const defined = (binding) => JSON.parse(JSON.stringify(binding));

function bind(text, binding) {
  const { start, end, insert } = bindingEdit(text, binding);
  return text.slice(0, start) + insert + text.slice(end);
}

describe("an answer file's front matter", () => {
  const clean = fileWith('format: 1', `question: ${question}`);
  const forms = {
    CRLF: clean.replaceAll('\n', '\r\n'),
    'a BOM': `\uFEFF${clean}`,
    'trailing spaces': clean.replaceAll('\n', '  \n'),
    'a bare 19-digit id': fileWith(`question: ${Q}`),
    'share text': fileWith(`question: 怎样泡茶？ - 知乎 ${question}?utm_psn=1`),
    'a link with no scheme': fileWith(`question: zhihu.com/question/${Q}/`),
    'angle brackets': fileWith(`question: <${question}>`),
    "someone's answer as the question": fileWith(`question: ${question}/answer/${A}`),
    'empty fields': fileWith(`question: ${question}`, 'answer:', 'revision: null', "disclaimer: ''"),
    'one line': `---\nzhihu: { question: "${question}" }\n---\n正文`,
    'other keys': `---\n# 注\ntitle: 我的\nzhihu:\n    question: ${question}\ntags:\n- a\n...\n正文`,
  };
  for (const [name, text] of Object.entries(forms))
    it(`is read, and rewritten, with ${name}`, () => {
      assert.deepEqual(defined(readBinding(text)), { questionId: Q });
      assert.equal(bodyOf(text).trim(), '正文');
      assert.equal(bodyOf(text).split('\n').length, text.split('\n').length);
      const binding = { questionId: Q, answerId: A, revision: 'a1.d2' };
      assert.deepEqual(defined(readBinding(bind(text, binding))), binding);
    });

  it("takes the question from the answer's link, and a disclaimer by its name", () => {
    const text = fileWith(`answer: ${question}/answer/${A}`, 'disclaimer: 包含剧透');
    assert.deepEqual(defined(readBinding(text)), { questionId: Q, answerId: A, disclaimer: 'spoiler' });
  });

  const faults = [
    [fileWith('format: 2', `question: ${Q}`), /format is not 1/, 3],
    [fileWith(`question: ${Q}`, 'disclamer: spoiler'), /disclamer is not one of/, 4],
    [fileWith(`question: ${Q}`, 'disclaimer: ai'), /disclaimer must be one of/, 4],
    [fileWith('question: https://zhuanlan.zhihu.com/p/1'), /not a link to a Zhihu question/, 3],
    [fileWith(`question: ${Q}`, `answer: ${question}`), /not a link to a Zhihu answer/, 4],
    [fileWith('question: 1', `answer: ${question}/answer/${A}`), /another question/, 4],
    [fileWith(`answer: ${A}`), /needs the question's link/, 3],
    [fileWith(`question: ${Q}`, `question: ${Q}`), /not valid YAML at line 4/, 4],
    [fileWith('title: 甲: 乙', `question: ${Q}`), /not valid YAML at line 3/, 3],
    [fileWith(`question：${question}`), /indented lines/, 3],
    [`---\nzhihu:\nquestion: ${Q}\n---\n`, /indented lines/, 2],
    [clean.replace('---\n\n', '\n'), /close with ---/, 1],
    [`\n${clean}`, /on the first line/, 1],
    [clean.slice(4), /on the first line/, 1],
    [`${clean}\uFFFD`, /wrong encoding/, 8],
    ['正文', /names no question/, 1],
  ];
  for (const [text, message, line] of faults)
    it(`is refused with ${message} for ${JSON.stringify(text).slice(0, 50)}`, () =>
      assert.throws(() => soundBinding(readAnswerText(text)), { message, line }));

  it('leaves other files alone', () => {
    for (const text of [
      '',
      '---\n\n一段话\n\n---\n',
      '---\ntitle: a\n---\nzhihu: b\n',
      '---\na: [\n---\n',
      '---\nzhihu: 已转载\n---\n',
    ])
      assert.equal(readBinding(text), undefined);
  });

  it('keeps everything else as it was typed', () => {
    const [before, after] = ['---\n# 注\ndate:   2027-01-02\nn: 0x10 # 十六\n', "tags: ['a',b]\n---\n正文"];
    const block = `zhihu:\n  format: 1\n  question: ${question}\n`;
    assert.equal(
      bind(`${before}zhihu:\n    question: 1\n${after}`, { questionId: Q }),
      before + block + after,
    );
    assert.equal(bind(`${before}---\n正文`, { questionId: Q }), `${before}${block}---\n正文`);
    const ruled = '---\n\n一段话\n\n---\n';
    assert.equal(bind(ruled, { questionId: Q }), `---\n${block}---\n\n${ruled}`);
  });

  it('adds nothing to front matter that it would break', () => {
    for (const text of ['---\na: [\n---\n', '---\nzhihu: 已转载\n---\n'])
      assert.throws(() => bindingEdit(text, { questionId: Q }), /front matter/);
  });

  it("keeps any stranger's title as text", () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom(
        '\n---\n',
        '\n  answer: 1',
        ': ',
        ' #',
        '"',
        "'",
        '&a',
        '*a',
        '!!',
        '|',
        '\u2028',
        '\uFFFD',
      ),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const title = `${pieces.join('')}？`;
        const { binding, fault, body } = readAnswerText(newAnswerText({ questionId: Q, title }, '正文'));
        assert.equal(fault, undefined);
        const oneLine = title.replace(/[\s\p{Cc}\uFFFD]+/gu, ' ').trim();
        assert.deepEqual(defined(binding), { questionId: Q, title: oneLine });
        assert.equal(body.trim(), '正文');
      }),
      { seed: 5, numRuns: 500 },
    );
  });
});
