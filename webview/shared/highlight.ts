import hljs from 'highlight.js/lib/common';
import cmake from 'highlight.js/lib/languages/cmake';
import dart from 'highlight.js/lib/languages/dart';
import dockerfile from 'highlight.js/lib/languages/dockerfile';
import haskell from 'highlight.js/lib/languages/haskell';
import julia from 'highlight.js/lib/languages/julia';
import latex from 'highlight.js/lib/languages/latex';
import lisp from 'highlight.js/lib/languages/lisp';
import matlab from 'highlight.js/lib/languages/matlab';
import powershell from 'highlight.js/lib/languages/powershell';
import scala from 'highlight.js/lib/languages/scala';
import verilog from 'highlight.js/lib/languages/verilog';
import x86asm from 'highlight.js/lib/languages/x86asm';
import './highlight.css';

/** Longer code stays plain: some grammars take quadratic time. */
const MAX_CODE_CHARS = 30_000;

const beyondCommon = {
  cmake,
  dart,
  dockerfile,
  haskell,
  julia,
  latex,
  lisp,
  matlab,
  powershell,
  scala,
  verilog,
  x86asm,
};
for (const [name, grammar] of Object.entries(beyondCommon)) hljs.registerLanguage(name, grammar);

/** Zhihu names languages as Pygments does. */
const aliases = {
  python: ['python3', 'python2', 'py3', 'py3tb', 'pytb', 'cython'],
  cpp: ['cuda', 'arduino', 'glsl'],
  objectivec: ['objective-c'],
  sql: ['mysql', 'postgresql', 'plpgsql', 'tsql', 'sqlite3'],
  lisp: ['common-lisp', 'emacs-lisp', 'scheme', 'racket'],
  x86asm: ['nasm', 'asm', 'gas'],
  matlab: ['octave'],
  verilog: ['systemverilog'],
  vbnet: ['vb.net'],
  xml: ['vue'],
  r: ['splus', 'rconsole'],
};
for (const [languageName, names] of Object.entries(aliases)) hljs.registerAliases(names, { languageName });

/** Colours a `<code class="language-x">`. An unknown language stays plain. */
export function highlight(code: HTMLElement): void {
  const language = /language-(\S+)/.exec(code.className)?.[1];
  const text = code.textContent;
  if (!language || !hljs.getLanguage(language) || text.length > MAX_CODE_CHARS) return;
  code.innerHTML = hljs.highlight(text, { language, ignoreIllegals: true }).value;
}
