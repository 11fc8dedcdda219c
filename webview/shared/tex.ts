import type { KatexOptions } from 'katex';

const MAX_TEX_CHARS = 20_000;

/** KaTeX takes these only in display mode. MathJax, which Zhihu's authors write for, takes them anywhere. */
const NEEDS_DISPLAY = /\\tag\b|\\begin\{(align|alignat|gather|equation|split|CD)\*?\}/;

/** MathJax's dialect, as KaTeX reads it. */
const rewrites: [RegExp, string][] = [
  [/\\(begin|end)\{eqnarray\*?\}/g, '\\$1{align}'],
  [/\\(begin|end)\{multline\*?\}/g, '\\$1{gather}'],
  // Zhihu numbers no equation unless it has a tag.
  [/\\(begin|end)\{(align|alignat|gather|equation)\}/g, '\\$1{$2*}'],
  // KaTeX refuses to define a command that it has, such as \R, or to redefine one that it lacks.
  [/\\(?:re)?newcommand\s*\{?(\\[a-zA-Z]+)\}?/g, '\\def$1{}\\renewcommand{$1}'],
  [/\\DeclareMathOperator(\*?)\s*\{(\\[a-zA-Z]+)\}\s*\{([^{}]*)\}/g, '\\def$2{\\operatorname$1{$3}}'],
  [/\\bbox\s*(\[[^\][]*\])?/g, ''],
];

/** What to give KaTeX for a stranger's formula. Throws when it is too long to render quickly. */
export function katexInput(source: string, display: boolean): { tex: string; options: KatexOptions } {
  if (source.length > MAX_TEX_CHARS) throw new RangeError('The formula is too long.');
  const tex = rewrites.reduce((text, [from, to]) => text.replace(from, to), source);
  return {
    tex,
    options: {
      displayMode: display || NEEDS_DISPLAY.test(tex),
      trust: false,
      strict: false,
      maxSize: 30,
      maxExpand: 1000,
      // A new object each time, since \gdef writes to it.
      macros: {
        '\\label': '\\@firstoftwo{}{#1}',
        '\\require': '\\@firstoftwo{}{#1}',
        '\\mbox': '\\text{#1}',
        '\\eqref': '(\\text{#1})',
      },
    },
  };
}
