import assert from 'node:assert/strict';
import { fromHtml } from '../../src/richtext/from-html.ts';
import { mapPictures, picturesOf } from '../../src/richtext/pictures.ts';
import { toMarkdown, toMarkdownBlocks } from '../../src/richtext/to-markdown.ts';
import { toSafeHtml } from '../../src/richtext/to-safe-html.ts';
import { countChars, toCommentText, toText } from '../../src/richtext/to-text.ts';

const F = (tex, kind = 1) => `<img eeimg="${kind}" alt="${tex}">`;
const A = 'https://pic1.zhimg.com/a.jpg';
const U = 'https://example.com';
const note = (text, url = '') =>
  `<sup data-draft-type="reference" data-text="${text}" data-url="${url}">[1]</sup>`;

const cases = [
  ['<b>注意：</b>水很烫', '**注意**：水很烫'],
  [`链接：${U}/1<br>来源`, `链接：<${U}/1>\\\n来源`],
  [
    `见${U}/_a_<b>这里</b>，或 www.example.com.`,
    `见<${U}/_a_>**这里**，或 [www.example.com](http://www.example.com).`,
  ],
  ['设<i>n</i>为偶数', '设*n*为偶数'],
  ['<b>甲。</b><b>乙</b>', '**甲。乙**'],
  ['<b>早<strong>中</strong>晚</b>', '**早中晚**'],
  ['<i>早<em>中</em>晚</i>', '*早中晚*'],
  ['<i><b>提示：</b>先放<b>盐</b>再放糖</i>', '*<b>提示：</b>先放**盐**再放糖*'],
  ['<i>Tea Review, 8,</i>21', '*Tea Review, 8*,21'],
  ['<b>甲<br></b>乙', '**甲**\\\n乙'],
  [`<i><a href="${U}">Tea</a></i>\u2060, 2020`, `*[Tea](${U})*, 2020`],
  [`<b><figure><img src="${A}"></figure></b>`, `![](${A})`],
  ['<ul><li>甲</li><ul><li>乙</li></ul></ul>', '- 甲\n  - 乙'],
  ['<ul><ul><li>乙</li></ul></ul>', '- - 乙'],
  ['<ol><li>甲</li><br><li>乙</li></ol>', '1. 甲\n2. 乙'],
  ['<h2><br>小结</h2>', '## 小结'],
  ['<blockquote>甲<br>乙</blockquote>', '> 甲\\\n> 乙'],
  ['<p>2. 烧水</p><p>- 烧水</p>', '2\\. 烧水\n\n\\- 烧水'],
  [
    `<figure><img src="${A}"></figure><table><tr><td>甲<br>乙|丙</td></tr></table>`,
    `![](${A})\n\n| 甲<br>乙\\|丙 |\n| --- |`,
  ],
  [
    '<table><tr><th colspan="2">甲</th></tr><tr><td>$k$</td><td>丙</td></tr></table>',
    '| 甲 |  |\n| --- | --- |\n| \\$k\\$ | 丙 |',
  ],
  ['<pre>a\n```\nb</pre>', '````\na\n```\nb\n````'],
  [
    '<div class="highlight"><pre><code class="language-c">  <span>a</span>\nb\n</code></pre></div>',
    '```c\n  a\nb\n```',
  ],
  ['<p>甲</p><code lang="c">a\n  b</code>', '甲\n\n```c\na\n  b\n```'],
  [`<img src="v2-${'a'.repeat(32)}.png">`, `![](https://pic1.zhimg.com/v2-${'a'.repeat(32)}.png)`],
  [
    '<video data-sourceurl="https://www.zhihu.com/zvideo/2" data-name="泡茶" data-lens-id="1"></video>',
    '[泡茶](https://www.zhihu.com/zvideo/2)',
  ],
  [`2020${F('x')}th`, '2020 $x$ th'],
  [`设${F('a')}${F('b')}为`, '设$a$ $b$为'],
  ['第 $k$ 项', '第 \\$k\\$ 项'],
  [`<p>甲${F('x', 2)}乙</p>`, '甲\n\n$$\nx\n$$\n\n乙'],
  [`<p>甲${F('x\\\\')}乙</p>`, '甲\n\n$$\nx\n$$\n\n乙'],
  [F('a % why\nb'), '$a b$'],
  [F('\\text{if $x$}'), '$\\text{if \\(x\\)}$'],
  [`<code><a href="${U}">run</a></code>`, `[\`run\`](${U})`],
  ['<a href="https://link.zhihu.com/?target=https%3A//example.com/Why%253F">问</a>', `[问](${U}/Why%3F)`],
  ['<a href="//link.zhihu.com/?target=https%3A//example.com/100%">百</a>', `[百](${U}/100%)`],
  ['<h2><a href="/question/1">题</a></h2>', '## [题](https://www.zhihu.com/question/1)'],
  [`<a data-draft-type="link-card" href="${U}"></a><a data-draft-type="ad-link-card"></a>`, `[${U}](${U})`],
  [
    `<a class="video-box" href="${U}" data-name=""><img src="${A}"><span class="url">${U}</span></a>`,
    `[${U}](${U})`,
  ],
  [`甲${note('', U)}乙${note('书')}丙${note('', U)}`, `甲[^1]乙[^2]丙[^1]\n\n[^1]: <${U}>\n\n[^2]: 书`],
  [
    `<noscript><img src="${A}"></noscript><img src="data:image/svg+xml,x" data-actualsrc="${A}">`,
    `![](${A})`,
  ],
  ['填 &lt;name&gt; &amp;lt; ~~旧~~ 2**3**4', '填 \\<name> \\&lt; \\~\\~旧\\~\\~ 2\\*\\*3\\*\\*4'],
  [`<figure><img src="${A}"><figcaption>&lt;猫&gt;</figcaption></figure>`, `![\\<猫>](${A})`],
  [`好!<a href="${U}">看</a>`, `好\\![看](${U})`],
  [`茶${note('书')}(绿)`, '茶[^1]\\(绿)\n\n[^1]: 书'],
  ['<span class="ztext-math" data-tex="x"><span>junk</span><script>x</script></span>', '$x$'],
  [
    '<a class="RichContent-EntityWord" href="https://zhida.zhihu.com/search">茶<svg><text>x</text></svg></a>',
    '茶',
  ],
  [`<div class="GifPlayer"><img class="ztext-gif" src="${A}"></div>`, '![](https://pic1.zhimg.com/a.gif)'],
  [`<p>茶${note('书')}</p><h2>参考</h2><ol class="ReferenceList"><li>书</li></ol>`, '茶[^1]\n\n[^1]: 书'],
  [`<x-new>甲<a href="${U}">乙</a><img src="//pic1.zhimg.com/a.jpg"></x-new>`, `甲[乙](${U})\n\n![](${A})`],
  ['好[捂脸]\nsnake_case', '好[捂脸]\\\nsnake_case'],
];

describe('Zhihu HTML to Markdown', () => {
  for (const [html, markdown] of cases) it(html, () => assert.equal(toMarkdown(fromHtml(html)), markdown));

  it('comes in blocks', () =>
    assert.deepEqual(toMarkdownBlocks(fromHtml('<p>甲</p><p><br></p><p>乙</p>')), ['甲\n\n', '乙']));

  it('refuses input past its limits', () => {
    assert.throws(() => fromHtml('<b>'.repeat(100_000)), /levels of nesting/);
    assert.throws(() => fromHtml('a'.repeat(10_000_001)), /characters/);
    assert.throws(() => fromHtml(`<table><tr>${'<td>'.repeat(999)}${'<tr><td>'.repeat(999)}`), /cells/);
    assert.throws(
      () => fromHtml(`<table><td colspan=20>${'<tr><td>'.repeat(99)}</table>`.repeat(99)),
      /cells/,
    );
    assert.throws(() => fromHtml('<hr>'.repeat(250_001)), { code: 'PARSE_ERROR', message: /elements/ });
    assert.throws(() => fromHtml('<blockquote>'.repeat(31)), /quotes and lists/);
    assert.throws(() => fromHtml('a\n'.repeat(250_001)), /lines/);
    assert.throws(() => fromHtml(`<img alt="${'*'.repeat(2_000_001)}">`), /attribute/);
    assert.throws(() => fromHtml('*'.repeat(2_000_001)), /2,000,000 characters/);
  });
});

describe('text and safe HTML', () => {
  const tree = fromHtml(
    `<p><b>看</b><a href="${U}">这里</a>${F('x')}</p><a class="comment_img" href="${A}">查看图片</a>`,
  );

  it('keeps links, formulas and pictures in text', () => {
    assert.equal(toText(tree), `看这里 (${U})$x$\n\n[图片]`);
    assert.equal(toCommentText(tree), `看这里 (${U})$x$\n![](${A})`);
    assert.equal(countChars(tree), 4);
  });

  it('shows pictures lazily, or not at all', () => {
    assert.match(toSafeHtml(tree), /<img src="https:[^>]* loading="lazy" referrerpolicy="no-referrer">/);
    assert.doesNotMatch(toSafeHtml(tree, { pictures: false }), /<img/);
  });

  it('shows a local picture only once it is resolved', () => {
    const local = mapPictures(tree, () => 'a.jpg');
    assert.deepEqual(picturesOf(local), ['a.jpg']);
    assert.doesNotMatch(toSafeHtml(local), /a\.jpg/);
    assert.match(toSafeHtml(local, { resolvePicture: (src) => `app:/${src}` }), /src="app:\/a.jpg"/);
  });
});
