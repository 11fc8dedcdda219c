import type { StateBlock, StateInline } from 'markdown-it';
import { trailingLength } from '../characters.ts';

/** Where each closer was last looked for in vain, so that many openers cost one scan. */
const exhausted = new WeakMap<StateInline, Map<string, number>>();

/** The first `closer` that no backslash escapes, or -1. */
export function findCloser(state: StateInline, closer: string, from: number): number {
  const misses = exhausted.get(state) ?? new Map<string, number>();
  exhausted.set(state, misses);
  if (from >= (misses.get(closer) ?? Infinity)) return -1;
  for (let at = from; at < state.src.length; at += state.src[at] === '\\' ? 2 : 1)
    if (state.src.startsWith(closer, at)) return at + closer.length <= state.posMax ? at : -1;
  misses.set(closer, from);
  return -1;
}

const closers = new Map([
  ['$$', '$$'],
  ['\\(', '\\)'],
]);

/** `\[x=1\]` among words. `\[1\]` and `a\[i=1\]` are escaped brackets. */
export function bracketMath(state: StateInline, silent: boolean): boolean {
  const pattern = /(?<!\w)\\\[((?:\\[^[\]]|[^\\[\]`$]){1,2000})\\\]/y;
  pattern.lastIndex = state.pos;
  const tex = pattern.exec(state.src)?.[1] ?? '';
  if (pattern.lastIndex > state.posMax || !/[\\^=]/.test(tex.replace(/\\[^a-z]/gi, ''))) return false;
  if (!silent) state.push('formula', '', 0).content = tex;
  state.pos = pattern.lastIndex;
  return true;
}

/** `$x$`, `\(x\)`, and `$$x$$` among words. */
export function inlineMath(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state;
  const closer = closers.get(src.slice(pos, pos + 2)) ?? (src[pos] === '$' ? '$' : undefined);
  if (!closer) return false;
  const end = findCloser(state, closer, pos + closer.length);
  const tex = src.slice(pos + closer.length, Math.max(end, 0));
  if (!tex.trim()) return false;
  if (closer === '$') {
    // Prices are not formulas: "$5 to $8", "US$5", "5$ or 8$".
    const touchesWord = /[a-z\d]/i.test(src.charAt(pos - 1) + src.charAt(end + 1));
    const isLopsided = /^\d/.test(tex) && /\s/.test(tex.slice(-1));
    if (touchesWord || isLopsided) return false;
  }
  if (!silent) state.push(closer === '$$' ? 'formula' : 'math', '', 0).content = tex;
  state.pos = end + closer.length;
  return true;
}

export const lineAt = (state: StateBlock, line: number) =>
  state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]).trimEnd();

export const isIndentedCode = (state: StateBlock, line: number) =>
  (state.sCount[line] ?? 0) - state.blkIndent >= 4;

const maxFormulaLines = 500;

function addFormula(state: StateBlock, tex: string, first: number, last: number): true {
  Object.assign(state.push('formula', '', 0), { content: tex, map: [first, last + 1] });
  state.line = last + 1;
  return true;
}

/** `\begin{align}` to its `\end`, with no dollars around them. */
export function bareMath(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const name = /^\\begin(\{(?:equation|align|aligned|gather|cases)\*?\})/.exec(lineAt(state, start))?.[1];
  if (!name || isIndentedCode(state, start)) return false;
  const lines: string[] = [];
  for (let line = start; line < Math.min(end, start + maxFormulaLines) && !state.isEmpty(line); line++) {
    lines.push(lineAt(state, line));
    if (lines.at(-1)?.endsWith(`\\end${name}`))
      return silent || addFormula(state, lines.join('\n'), start, line);
  }
  return false;
}

/** `$$ … $$` and `\[ … \]` on lines of their own. */
export function blockMath(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const first = lineAt(state, start);
  const opener = first.slice(0, 2);
  if ((opener !== '$$' && opener !== '\\[') || isIndentedCode(state, start)) return false;
  const closer = opener === '$$' ? '$$' : '\\]';
  const closes = (line: string) =>
    line.endsWith(closer) && (closer === '$$' || trailingLength(line.slice(0, -2), /\\/) % 2 === 0);
  const isFence = first === opener;
  const lines: string[] = [];
  for (let line = start; line < Math.min(end, start + maxFormulaLines); line++) {
    const content = line === start ? first.slice(2) : lineAt(state, line);
    if (line > start && content && (state.sCount[line] ?? 0) < state.blkIndent) return false;
    if (closes(content)) {
      const tex = [...lines, content.slice(0, -2)].join('\n');
      // \[1\] is a number in brackets, and "$$a$$ and $$b$$" is two formulas.
      if (!isFence && (opener === '$$' ? tex.includes('$$') : !/[\\^_=+]|^ .* $/.test(tex))) return false;
      return silent || addFormula(state, tex, start, line);
    }
    if (line > start && (content === opener || (!isFence && (!content || content.startsWith(opener)))))
      return false;
    lines.push(content);
  }
  return false;
}
