import { firstCharacter, lastCharacter, trailingLength } from '../characters.ts';
import { escapeInline, escapeLabel, escapeTarget } from '../escape.ts';
import type { Notes } from '../notes.ts';
import { nest, tagOf, type Span, type Wrapper } from '../spans.ts';
import { inertTex } from '../tex.ts';
import { text, type Inline, type Link, type Picture } from '../tree.ts';
import { isWebUrl } from '../urls.ts';
import { flanksEverywhere, flanksInCjk } from './flanking.ts';
import { writePlaceholder } from './placeholder.ts';
import { linkTypedAddresses } from './typed-addresses.ts';

export interface Writer {
  notes: Notes;
  /** Exact, with placeholders, for `fromMarkdown` to read back. Otherwise for any renderer. */
  editable: boolean;
}

interface Place extends Writer {
  lineBreak: string;
  inLink?: boolean;
}

/** `lineBreak` is `<br>` where a line end would end the block. */
export const writeInlines = (inlines: Inline[], writer: Writer, lineBreak: string) =>
  writeSpans(
    nest(writer.editable ? inlines : inlines.flatMap(linkTypedAddresses)),
    { ...writer, lineBreak },
    '',
  );

/** `edge` is the character on either side of these spans. */
function writeSpans(spans: Span[], place: Place, edge: string): string {
  const parts: string[] = [];
  const merged = liftEdges(spans, /\s/);
  merged.forEach((span, index) => {
    const previous = merged[index - 1];
    const next = merged[index + 1];
    const before = previous ? lastCharacter(parts.at(-1) ?? '') : edge;
    const after = !next ? edge : isPlain(next) ? firstCharacter(escapeInline(next.text.slice(0, 2))) : '<';
    let part = writeSpan(span, place, before, after);
    if (before === '!' && part.startsWith('[')) parts.push(`${parts.pop()?.slice(0, -1)}\\!`);
    // After a bracket, these would make a link or a definition.
    if (before === ']' && isPlain(span))
      part = part.replace(/^[(:]/, (mark) => (mark === '(' && place.editable ? '&#40;' : `\\${mark}`));
    parts.push(part);
  });
  return parts.join('');
}

const isPlain = (span?: Span): span is Inline & { type: 'text' } => span?.type === 'text' && !span.code;

/** Moves matching characters from the ends of emphasis to just outside it, where they cannot undo the stars. */
function liftEdges(spans: Span[], pattern: RegExp): Span[] {
  const lifted: Span[] = [];
  const add = (span: Span) => {
    const last = lifted.at(-1);
    if (!isPlain(span)) lifted.push(span);
    else if (isPlain(last)) lifted[lifted.length - 1] = text(last.text + span.text);
    else if (span.text) lifted.push(span);
  };
  for (const span of spans) {
    if (span.type !== 'marked' || (span.mark !== 'bold' && span.mark !== 'italic')) {
      add(span);
      continue;
    }
    const children = liftEdges(span.children, pattern);
    const first = children[0];
    let lead = '';
    if (isPlain(first)) {
      while (lead.length < first.text.length && pattern.test(first.text.charAt(lead.length)))
        lead = first.text.slice(0, lead.length + 1);
      children[0] = text(first.text.slice(lead.length));
    }
    const last = children.at(-1);
    let tail = '';
    if (isPlain(last)) {
      tail = last.text.slice(last.text.length - trailingLength(last.text, pattern));
      children[children.length - 1] = text(last.text.slice(0, last.text.length - tail.length));
    }
    const kept = children.filter((child) => !isPlain(child) || child.text);
    add(text(lead));
    if (kept.length > 0) add({ ...span, children: kept });
    add(text(tail));
  }
  return lifted;
}

function writeSpan(span: Span, place: Place, before: string, after: string): string {
  switch (span.type) {
    case 'text':
      if (span.code) return writeCode(span.text);
      return place.inLink ? escapeLabel(span.text) : escapeInline(span.text);
    case 'break':
      return place.lineBreak;
    case 'math':
      return writeMath(span.tex, place, before, after);
    case 'reference':
      return `[^${place.notes.numberOf(span)}]`;
    case 'picture':
      return writePicture(span, place);
    case 'linked':
      return writeLinked(span.link, span.children, place);
    case 'marked':
      return writeMarked(span.mark, span.children, place, before, after);
  }
}

const delimiters: Partial<Record<Wrapper, string>> = { bold: '**', italic: '*', strike: '~~' };

function writeMarked(mark: Wrapper, children: Span[], place: Place, before: string, after: string): string {
  const [only] = children;
  const isBoth =
    mark === 'bold' && children.length === 1 && only?.type === 'marked' && only.mark === 'italic';
  const delimiter = isBoth ? '***' : delimiters[mark];
  const edge = delimiter?.charAt(0) ?? '>';
  const inner = writeSpans(isBoth ? only.children : children, place, edge);
  const flanks = place.editable ? flanksInCjk : flanksEverywhere;
  // Delimiters that touch others of their kind can pair up wrongly.
  if (delimiter && before !== edge && after !== edge) {
    const opens = flanks(firstCharacter(inner), before);
    const closes = flanks(lastCharacter(inner), after);
    if (opens && closes) return delimiter + inner + delimiter;
    // For reading, punctuation may step outside: **注意**：这里.
    const lead = opens ? '' : (stepsOut.start.exec(inner)?.[0] ?? '');
    const tail = closes ? '' : (stepsOut.end.exec(inner.slice(-8))?.[0] ?? '');
    const core = inner.slice(lead.length, inner.length - tail.length);
    if (
      !place.editable &&
      flanks(firstCharacter(core), lead ? lastCharacter(lead) : before) &&
      flanks(lastCharacter(core), tail ? firstCharacter(tail) : after)
    )
      return lead + delimiter + core + delimiter + tail;
  }
  return `<${tagOf[mark]}>${isBoth ? `<i>${inner}</i>` : inner}</${tagOf[mark]}>`;
}

/** Punctuation that is never Markdown syntax. */
const stepsOut = {
  start: /^[“‘「『《〈【（"'，。：、]+/,
  end: /(?<!\\)[”’」』》〉】）"'，。：；！？、…—,.:?%]+$/,
};

function writeCode(code: string): string {
  // In a table, renderers disagree on whether this ends the cell.
  if (code.includes('\\|')) return `<code>${escapeLabel(code)}</code>`;
  const fence = fenceFor(code, 1);
  const pad = /^`|`$/.test(code) || (code.startsWith(' ') && code.endsWith(' ') && code !== ' ') ? ' ' : '';
  return fence + pad + code + pad + fence;
}

export const fenceFor = (code: string, shortest: number) =>
  '`'.repeat((code.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), shortest));

function writeMath(tex: string, place: Place, before: string, after: string): string {
  // A dollar sign that touches a letter, a digit or another dollar sign is no delimiter.
  const gap = (neighbour: string) => (/[\w$\\]/.test(neighbour) ? ' ' : '');
  const trailingGap = after === '\\' ? '' : gap(after);
  if (!place.editable) return `${gap(before)}$${inertTex(tex)}$${trailingGap}`;
  return gap(before) || trailingGap || tex.includes('$') ? `\\(${tex}\\)` : `$${tex}$`;
}

export function writePicture({ src, caption, data }: Picture, { editable }: Writer): string {
  const title = editable && Object.keys(data).length > 0 ? writePlaceholder({ kind: 'picture', data }) : '';
  const target = isWebUrl(src) ? src : src.replace(/%(?=[\da-f]{2})/gi, '%25');
  return `![${escapeLabel(caption).replace(/^\^/, '\\^')}](${escapeTarget(target)}${title})`;
}

export function writeLink(label: string, { href, kind, data = {} }: Link, { editable }: Writer): string {
  const title = editable && kind ? writePlaceholder({ kind, data }) : '';
  return `[${label.replace(/^\^/, '\\^')}](${escapeTarget(href)}${title})`;
}

function writeLinked(link: Link, children: Span[], place: Place): string {
  const [only] = children;
  const isBare = children.length === 1 && isPlain(only) && only.text === link.href && !link.kind;
  if (isBare && !link.href.includes('%')) return `<${link.href}>`;
  return writeLink(writeSpans(children, { ...place, inLink: true }, '['), link, place);
}
