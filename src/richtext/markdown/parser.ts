import MarkdownIt, { type Env, type StateBlock, type StateInline } from 'markdown-it';
import { firstCharacter, lastCharacter } from '../characters.ts';
import { checkLimit, maxMarkdownDepth, maxPieces } from '../limits.ts';
import { flanksInCjk } from './flanking.ts';
import {
  bareMath,
  blockMath,
  bracketMath,
  findCloser,
  inlineMath,
  isIndentedCode,
  lineAt,
} from './math-rules.ts';

const matchAt = (pattern: RegExp, state: StateInline) => {
  pattern.lastIndex = state.pos;
  const match = pattern.exec(state.src);
  return match && pattern.lastIndex <= state.posMax ? match : null;
};

/** A rule for syntax that one sticky pattern describes. The pattern's first group becomes the token's `info`. */
const simpleRule = (type: string, pattern: RegExp) => (state: StateInline, silent: boolean) => {
  const match = matchAt(pattern, state);
  if (!match) return false;
  if (!silent) Object.assign(state.push(type, '', 0), { content: match[0], info: match[1] });
  state.pos += match[0].length;
  return true;
};

/** HTML's comments, and Obsidian's. */
const commentMarks = [
  { opener: '<!--', closer: '-->' },
  { opener: '%%', closer: '%%' },
];

function comment(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state;
  const marks = commentMarks.find(({ opener }) => src.startsWith(opener, pos));
  const end = marks ? findCloser(state, marks.closer, pos + marks.opener.length) : -1;
  if (!marks || end < 0) return false;
  const after = end + marks.closer.length;
  // "5%% to 8%%" and "%%time or %%timeit" are text.
  if (marks.opener === '%%' && /[a-z\d]/i.test(src.charAt(pos - 1) + src.charAt(after))) return false;
  if (!silent) state.push('comment', '', 0).content = src.slice(pos, end);
  state.pos = after;
  return true;
}

/** Lets a comment hold blank lines and lists. */
function blockComment(state: StateBlock, start: number, end: number): boolean {
  const marks = commentMarks.find(({ opener }) => lineAt(state, start).startsWith(opener));
  if (!marks) return false;
  for (let line = start; line < end; line++) {
    const content = lineAt(state, line);
    const at = content.indexOf(marks.closer, line === start ? marks.opener.length : 0);
    if (line > start && content.startsWith('<!--') && marks.opener === '<!--') return false;
    if (at < 0) continue;
    if (at < content.length - marks.closer.length) return false;
    Object.assign(state.push('comment', '', 0), { content, map: [start, line + 1] });
    state.line = line + 1;
    return true;
  }
  return false;
}

/** `[^label]: words`, with any indented lines after it. */
function noteDefinition(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const match = /^\[\^([^\s\][]{1,100})\]:(.*)/.exec(lineAt(state, start));
  if (!match || isIndentedCode(state, start)) return false;
  if (silent) return true;
  let content = match[2] ?? '';
  let line = start + 1;
  for (; line < end && (state.isEmpty(line) || (state.sCount[line] ?? 0) >= state.blkIndent + 2); line++)
    content += ` ${lineAt(state, line)}`;
  Object.assign(state.push('note', '', 0), { info: match[1], content, map: [start, line] });
  state.line = line;
  return true;
}

/** Past its own nesting limit the parser drops text silently, so ours is lower and is checked afterwards. */
export const parser = new MarkdownIt({ maxNesting: maxMarkdownDepth + 5 });

// Addresses stay as typed, and are checked when the tree is built.
parser.validateLink = () => true;
parser.normalizeLink = parser.normalizeLinkText = (address) => address;

// An escaped character stays a token of its own, so that it is never taken for broken syntax.
parser.disable('text_join');
// A link definition stays too, so that an unused one gets a warning.
parser.disable('strip_references');

const interrupts = { alt: ['paragraph', 'reference', 'blockquote', 'list'] };
parser.block.ruler.before('table', 'formula', blockMath, interrupts);
parser.block.ruler.before('table', 'environment', bareMath);
parser.block.ruler.before('table', 'note', noteDefinition, interrupts);
parser.block.ruler.before('table', 'comment', blockComment);
parser.inline.ruler.before('escape', 'math', inlineMath);
parser.inline.ruler.before('escape', 'brackets', bracketMath);
parser.inline.ruler.before('link', 'citation', simpleRule('citation', /\[\^([^\s\][]{1,100})\]/y));
// Obsidian writes `![[cat.png|300]]`, and Typora leaves the spaces in `![cat](my notes/cat.png)`.
for (const [name, pattern] of Object.entries({
  embed: /!\[\[([^[\]|\n]{1,500}\.(?:png|jpe?g|gif|webp|svg|bmp))(?:\\?\|[^[\]\n]{0,200})?\]\]/iy,
  spaced: /!\[[^[\]\n]{0,500}\]\(((?:[^()\n]|\(\d+\)){1,500}\.(?:png|jpe?g|gif|webp|svg|bmp))\)/iy,
}))
  parser.inline.ruler.after('image', name, simpleRule('loose_image', pattern));
parser.inline.ruler.after('autolink', 'comment', comment);
parser.inline.ruler.after(
  'autolink',
  'tag',
  simpleRule('tag', /<(\/?[a-z][a-z\d]*)(?:\s+[\w-]+=[^<>\n]*|\s*\/?)>/iy),
);

const tokenCounts = new WeakMap<Env, number>();

/** Counted as they are made, before they can fill the memory. */
function countToken(env: Env): void {
  const count = (tokenCounts.get(env) ?? 0) + 1;
  checkLimit(count, maxPieces, 'pieces of markup');
  tokenCounts.set(env, count);
}

parser.block.State = class extends parser.block.State {
  override push(...token: Parameters<StateBlock['push']>) {
    countToken(this.env);
    return super.push(...token);
  }
};

parser.inline.State = class extends parser.inline.State {
  override push(...token: Parameters<StateInline['push']>) {
    countToken(this.env);
    return super.push(...token);
  }

  override scanDelims(start: number, canSplitWord: boolean) {
    const scanned = super.scanDelims(start, canSplitWord);
    if (!canSplitWord) return scanned;
    const before = lastCharacter(this.src.slice(Math.max(0, start - 2), start));
    const end = start + scanned.length;
    const after = firstCharacter(this.src.slice(end, Math.min(end + 2, this.posMax)));
    return { ...scanned, can_open: flanksInCjk(after, before), can_close: flanksInCjk(before, after) };
  }
};
