import assert from 'node:assert/strict';
import { differences } from '../../src/richtext/compare.ts';
import { diffTrees, unifiedDiff } from '../../src/richtext/diff.ts';
import { fromHtml } from '../../src/richtext/from-html.ts';
import { fromMarkdown } from '../../src/richtext/from-markdown.ts';
import { fromText } from '../../src/richtext/from-text.ts';
import { plainEquivalent } from '../../src/richtext/plain.ts';
import { toEditableMarkdown } from '../../src/richtext/to-editable-markdown.ts';
import { toZhihuHtml } from '../../src/richtext/to-zhihu-html.ts';

const F = (tex, kind = 1) =>
  `<img eeimg="${kind}" src="//www.zhihu.com/equation?tex=${encodeURIComponent(tex)}" alt="${tex}">`;
const picture = (src, caption = '') => `<img src="${src}" data-caption="${caption}" data-size="normal">`;
const table = (rows) =>
  `<table data-draft-node="block" data-draft-type="table" data-size="normal" data-row-style="normal"><tbody>${rows}</tbody></table>`;
const hosted = (digit, rest = '.jpg') => `https://pic1.zhimg.com/v2-${digit.repeat(32)}${rest}`;
const stored = (tree) => toZhihuHtml(tree, { form: 'stored' });
const treeOf = (markdown) => fromMarkdown(markdown).tree;

// Markdown, the HTML, and the lines that get a warning.
const cases = [
  ['已知 $a*b$ 与 $c*d$。', `<p>已知 ${F('a*b')} 与 ${F('c*d')}。</p>`],
  ['$$x=1$$', `<p>${F('x=1', 2)}</p>`],
  ['设\\(x\\)\n\\[\ny\n\\]', `<p>设${F('x')}</p><p>${F('y', 2)}</p>`],
  ['\\[1\\]', '<p>[1]</p>'],
  ['从 $5 涨到 $8', '<p>从 $5 涨到 $8</p>'],
  ['$a+b$', '<p><img eeimg="1" src="//www.zhihu.com/equation?tex=a%2Bb" alt="a+b"></p>'],
  ['设 $x$ 为正\n\n$$\na\n- b\n$$', `<p>设 ${F('x')} 为正</p><p>${F('a - b', 2)}</p>`],
  ['**注意：**这里', '<p><b>注意：</b>这里</p>'],
  ['约 1~2 米到 3~4 米', '<p>约 1~2 米到 3~4 米</p>'],
  ['用 Map<K, V> 或 <name>', '<p>用 Map&lt;K, V&gt; 或 &lt;name&gt;</p>'],
  ['甲行\n乙行', '<p>甲行<br>乙行</p>'],
  ['甲段\n\n乙段', '<p>甲段</p><p>乙段</p>'],
  ['# 甲\n## 乙\n### 丙', '<h2>甲</h2><h3>乙</h3><p><b>丙</b></p>', [3]],
  ['## 甲\n### 乙', '<h2>甲</h2><h3>乙</h3>'],
  ['1. 洗米\n\n![](a.png)\n\n2. 加水', `<ol><li>洗米</li></ol>${picture('a.png')}<p>2. 加水</p>`, [5]],
  ['1. 洗米\n   ![](a.png)\n2. 加水', `<p>1. 洗米</p>${picture('a.png')}<p>2. 加水</p>`, [2]],
  ['- 甲\n  - 乙', '<ul><li>甲</li><ul><li>乙</li></ul></ul>'],
  ['> 外\n>> 内', '<blockquote>外<br>内</blockquote>', [2]],
  [
    '结论[^k]\n\n[^k]: 书名 https://example.com/x',
    '<p>结论<sup data-text="书名" data-url="https://example.com/x" data-draft-node="inline" data-draft-type="reference" data-numero="1">[1]</sup></p>',
  ],
  ['甲[^a]\n\n[^b]: 书', '<p>甲[^a]</p>', [1, 3]],
  ['| 甲 |\n|---|\n| 乙 |', table('<tr><th>甲</th></tr><tr><td>乙</td></tr>')],
  [
    '| $x$ |\n|---|\n| [乙](https://example.com) |\n| 丙 | 丁 |',
    table('<tr><th>$x$</th></tr><tr><td>乙 (https://example.com)</td></tr><tr><td>丙</td></tr>'),
    [1, 3, 4],
  ],
  ['写 `![](a.png)` 即可', '<p>写 <code>![](a.png)</code> 即可</p>'],
  ['![猫](img/猫%201.png)', picture('img/猫 1.png', '猫')],
  ['![alt text](image.png)', picture('image.png')],
  ['![猫](my notes/猫 (1).png)', picture('my notes/猫 (1).png', '猫')],
  ['![[Pasted image 1.png|300]]', picture('Pasted image 1.png')],
  ['![猫|300](a.png)![截屏2024-01-01 10.00.00](b.png)', picture('a.png', '猫') + picture('b.png')],
  ['<div align=center><img src="a.png"></div>', picture('a.png'), [1]],
  ['甲<font color=red>乙</font> <div>', '<p>甲乙 &lt;div&gt;</p>', [1, 1]],
  ['设<img src="https://www.zhihu.com/equation?tex=x" alt="x" eeimg="1">', `<p>设${F('x')}</p>`],
  ['所以 \\[E=mc^2\\] 成立', `<p>所以</p><p>${F('E=mc^2', 2)}</p><p>成立</p>`],
  ['\\[ f(x) \\]', `<p>${F('f(x)', 2)}</p>`],
  ['见 \\[1\\] 和 a\\[i=1\\]', '<p>见 [1] 和 a[i=1]</p>'],
  ['\\begin{gather}\na\\\\\nb\n\\end{gather}', `<p>${F('\\begin{gather} a\\\\ b \\end{gather}', 2)}</p>`],
  ['%%\n私\n\n下\n%%\n甲%%私%%乙', '<p>甲乙</p>', [1, 6]],
  ['用 %%time 或 %%timeit', '<p>用 %%time 或 %%timeit</p>'],
  ['[TOC]\n\n> [!tip]\n> [[茶]]', '<p>[TOC]</p><blockquote>[!tip]<br>[[茶]]</blockquote>', [1, 3, 4]],
  ['\n---\ndate created: 1\n---\n甲', '<p>甲</p>'],
  ['+++\ntitle = "私"\n+++\n甲', '<p>甲</p>'],
  [
    '```C++\na\n```\n```py\nb\n```\n```sh\nc\n```',
    '<pre lang="cpp">a</pre><pre lang="python">b</pre><pre lang="bash">c</pre>',
  ],
  ['---\nquestion: 1\n---\n甲\n~~乙~~', '<p>甲<br>乙</p>', [5]],
  ['---\n\n更新: 甲\n\n---\n\n乙', '<hr><p>更新: 甲</p><hr><p>乙</p>'],
  ['---\nPS: 甲\n\n乙\n\n---', '<hr><p>PS: 甲</p><p>乙</p><hr>'],
  ['---\ntitle: 私\ntags:\n- a\n\n---\n甲', '<p>甲</p>'],
  [
    '[甲][a] ![][b]\n\n[a]: https://example.com\n[b]: b.png\n[1]: 茶经\n[a]: c',
    '<p><a href="https://example.com">甲</a></p><img src="b.png" data-caption="" data-size="normal">',
    [5, 6],
  ],
  ['甲\\n\\n乙', '<p>甲\\n\\n乙</p>', [1]],
  ['---\n\n甲\n\n---', '<hr><p>甲</p><hr>'],
  ['<!--\n私\n\n- 下\n-->\n甲<!-- 私 -->', '<p>甲</p>', [1, 6]],
  ['> <br>', ''],
  ['[甲](https://example.com "题")', '<p><a href="https://example.com">甲</a></p>', [1]],
  ['[甲](javascript:x)', '<p>甲</p>', [1]],
];

describe('Markdown to Zhihu HTML', () => {
  for (const [markdown, html, lines = []] of cases)
    it(JSON.stringify(markdown), () => {
      const { tree, warnings } = fromMarkdown(markdown);
      assert.equal(stored(tree), html);
      assert.deepEqual(
        warnings.map(({ line }) => line),
        lines,
      );
    });

  it('names the language of code where a paste reads it', () =>
    assert.match(toZhihuHtml(treeOf('```py\na\n```'), { form: 'paste' }), /<code class="language-python">/));

  it('takes plain text literally', () =>
    assert.equal(stored(fromText('# 甲\r\n\r\n<b>')), '<p># 甲</p><p>&lt;b&gt;</p>'));

  it('refuses input past its limits', () => {
    assert.throws(() => fromMarkdown('>'.repeat(10_000)), /levels of nesting/);
    assert.throws(() => fromMarkdown('a'.repeat(1_000_001)), /characters/);
    for (const unit of ['a\n\n', 'a\n'])
      assert.throws(() => fromMarkdown(unit.repeat(300_000)), /pieces of markup/);
  });
});

describe('editable Markdown', () => {
  const unchanged = [
    '<h3>甲</h3><p><br></p><p><u>乙</u><b>Tea,</b>2</p>',
    `<p>2020${F('x')}${F('y')}th</p>`,
    `<img src="${hosted('a')}" data-caption="image" data-size="small" data-rawwidth="300" data-watermark="original" data-original-src="${hosted('b')}">`,
    '<p><a class="member_mention" href="/people/tea" data-hash="1f">@茶</a></p>',
    `<a class="video-box" href="https://www.zhihu.com/video/1" data-poster="${hosted('c')}" data-lens-id="1" data-name="泡茶">泡茶</a>`,
    '<a data-draft-node="block" data-draft-type="mcn-link-card" data-draft-title="" data-draft-cover="" data-mcn-id="7"></a>',
    `<video poster="${hosted('c')}" data-sourceurl="https://www.zhihu.com/zvideo/2" data-lens-id="1" data-name="泡茶"></video>`,
    '<p>%%甲%% [a=b <a href="https://example.com">[x^2] %%乙%%</a></p>',
    picture(hosted('a'), '[x=1] %%甲%%'),
    table('<tr><td>甲</td></tr>'),
    table('<tr><th>甲</th><td>乙</td></tr>').replace('size="normal"', 'size="small"'),
  ];
  for (const html of unchanged)
    it(`brings back ${html}`, () => {
      const { markdown, warnings } = toEditableMarkdown(fromHtml(html));
      assert.equal(stored(treeOf(markdown)), html);
      assert.deepEqual(warnings, []);
    });

  it('names what it cannot hold', () =>
    assert.match(toEditableMarkdown(fromHtml('<x-poll>甲</x-poll>')).warnings[0].message.en, /<x-poll>/));
});

describe('comparing', () => {
  const named = (markdown, html) =>
    differences(treeOf(markdown), fromHtml(html))
      .map(({ en }) => en)
      .join(' ');

  it('ignores harmless rewrites', () => {
    const html = `<p data-pid="x"><a href="https://link.zhihu.com/?target=https%3A//example.com/">甲</a></p><p><br></p><figure><img src="${hosted('a', '_r.png')}"></figure><img src="${hosted('b')}">`;
    assert.equal(named(`[甲](https://example.com)\n\n![](${hosted('a')})\n\n![](b.png)`, html), '');
  });

  it('knows a video in either of its forms, and misses one that is gone', () => {
    const video = fromHtml(
      '<video data-sourceurl="https://www.zhihu.com/zvideo/2" data-lens-id="1"></video>',
    );
    assert.deepEqual(
      differences(video, fromHtml('<a class="video-box" href="/video/1" data-lens-id="1"></a>')),
      [],
    );
    assert.match(differences(video, fromHtml(''))[0].en, /video/);
  });

  it('names real differences', () => {
    assert.equal(named('甲[^1]\n\n[^1]: 书', '<p>甲[1]</p>'), 'The reference “书” is missing.');
    assert.equal(named('**甲**', '<p>甲</p>'), 'The formatting of “甲” changed.');
    assert.equal(named('甲', '<p>乙</p>'), '“甲” became “乙”.');
    assert.equal(named('甲', '<p>甲</p><p>乙</p>'), '“乙” was added.');
    assert.match(named('```py\na\n```', '<pre>a</pre>'), /code language/);
    assert.match(named(`![](${hosted('a')})`, picture(hosted('b'))), /Picture 1/);
    assert.match(
      named('![](a.png)', `<img src="${hosted('b')}" data-rawwidth="240" data-rawheight="120">`),
      /Picture 1/,
    );
  });

  it('offers a plain equivalent', () =>
    assert.equal(
      stored(plainEquivalent(treeOf('甲[^1]\n\n![猫](a.png)\n\n[^1]: 书'))),
      `<p>甲[1]</p>${picture('a.png')}<p>猫</p><p>[1] 书</p>`,
    ));

  it('marks changed words and names what a replace would lose', () => {
    const [before, after] = [
      treeOf('喝绿茶 green tea\n\n同\n\n![](a.png)'),
      treeOf('喝乌龙茶 greet tea\n\n同'),
    ];
    const { rows, lost } = diffTrees(before, after);
    assert.deepEqual(
      rows.map(({ kind }) => kind),
      ['changed', 'same', 'removed'],
    );
    assert.match(
      rows[0].after,
      /喝<ins class="diff-word">乌龙<\/ins>茶 <ins class="diff-word">greet<\/ins> tea/,
    );
    assert.deepEqual(lost, [{ en: 'picture', zh: '图片' }]);
    assert.match(unifiedDiff(before, after), /^-喝绿茶 green tea\n\+喝乌龙茶 greet tea$/m);
  });
});
