import fc from 'fast-check';

export const seeded = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 300),
};

export const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
export const joined = (part, maxLength, minLength = 1) =>
  fc.array(part, { minLength, maxLength }).map((parts) => parts.join(''));
const wrapped = (names, content) =>
  fc.tuple(fc.constantFrom(...names), content).map(([name, inner]) => `<${name}>${inner}</${name}>`);

const pieces = [
  ...'茶水an2 ，。：“”（）《》,.!?:()[]*_`~$\\<>#|&=+-^"\u3000\u00a0😀',
  '1. ',
  '- ',
  '**',
  '&lt;',
  '<b>',
  '[捂脸]',
  '[^1]',
  '---',
  '$$',
];
const words = joined(fc.constantFrom(...pieces), 4).map(escape);
const tex = fc.constantFrom('x', 'a*b_1', '\\frac{a}{b}', 'a < b', '[0,1)', '2^n').map(escape);
const hash = 'v2-0123456789abcdef0123456789abcdef';

const leaf = fc.oneof(
  { weight: 8, arbitrary: words },
  wrapped(
    ['code'],
    words.map((code) => `c${code}`),
  ),
  tex.map((alt) => `<img eeimg="1" alt="${alt}">`),
);
const styled = (content) => fc.oneof(content, wrapped(['b', 'i', 'b', 'i', 'u'], joined(content, 3)));
const link = fc
  .tuple(
    fc.constantFrom('https://example.com/a_(b)', 'https://example.com/?a=1&amp;b=%25'),
    joined(styled(leaf), 2),
  )
  .map(([href, label]) => `<a href="${href}">看${label}</a>`);
const reference = words.map(
  (note) => `<sup data-draft-type="reference" data-text="${note}" data-url="https://example.com/n">[1]</sup>`,
);
const line = joined(
  styled(styled(fc.oneof({ weight: 8, arbitrary: leaf }, link, reference, fc.constant('<br>')))),
  4,
);

const item = wrapped(['li'], line);
const innerList = wrapped(['ul', 'ol'], joined(item, 2));
const list = wrapped(['ul', 'ol'], joined(fc.oneof(item, item, innerList), 3));
const row = fc.tuple(words, words).map(([a, b]) => `<tr><td>${a}</td><td>甲<br>${b}</td></tr>`);

/** Awkward documents in the dialect that Zhihu stores. */
export const zhihuHtml = joined(
  fc.oneof(
    { weight: 5, arbitrary: wrapped(['p', 'p', 'p', 'h2', 'h3', 'blockquote'], line) },
    list,
    joined(row, 2).map((rows) => `<table><tbody>${rows}</tbody></table>`),
    joined(fc.oneof(words, fc.constantFrom('\n', '```', '  ')), 4).map(
      (code) => `<pre lang="js">  x${code}</pre>`,
    ),
    tex.map((alt) => `<p>甲<img eeimg="2" alt="${alt}">乙</p>`),
    words.map(
      (caption) =>
        `<img src="https://pic1.zhimg.com/${hash}.jpg" data-caption="${caption}" data-size="small">`,
    ),
    words.map((title) => `<a data-draft-type="link-card" href="https://example.com/c">卡${title}</a>`),
    fc.constantFrom('<hr>', '<p><br></p>'),
  ),
  4,
);
