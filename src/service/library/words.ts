import type { Content } from '../../model/content.ts';
import { ZhihuError } from '../../model/error.ts';
import { searchWords } from '../reading/sources.ts';

const EXCERPT_CHARS = 120;
const LEAD_CHARS = 20;
const MAX_TERMS = 10;

/** One line, with the full-width letters and digits of a Chinese keyboard made ordinary. */
const tidy = (text: string) =>
  text
    .replace(/[０-９Ａ-Ｚａ-ｚ]+/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();

/** What a search looks through: the title and author on one line, and the body on a second. */
export async function wordsOf({ title, author, html }: Content): Promise<string> {
  const [{ fromHtml }, { toText }] = await Promise.all([
    import('../../richtext/from-html.ts'),
    import('../../richtext/to-text.ts'),
  ]);
  return `${tidy(`${title ?? ''} ${author?.name ?? ''}`)}\n${tidy(toText(fromHtml(html)))}`;
}

/** Chinese has no spaces between words, so a term matches anywhere, whatever its length. */
export function termsOf(query: string): RegExp[] {
  const words = searchWords(query.replace(/["“”「」，、；]/g, ' '));
  const terms = [...new Set(tidy(words).split(' '))];
  if (terms.length > MAX_TERMS)
    throw new ZhihuError('INVALID_PARAM', `The search has more than ${MAX_TERMS} words.`);
  // Ignoring case makes a scan slower, and Chinese has none.
  return terms.map(
    (term) =>
      new RegExp(
        term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
        term.toLowerCase() === term.toUpperCase() ? '' : 'i',
      ),
  );
}

export const headingOf = (words: string) => words.slice(0, words.indexOf('\n'));

/** The body's start, or the passage around the first of `terms` that it holds. */
export function excerptAt(words: string, terms: RegExp[] = []): string {
  const body = words.slice(words.indexOf('\n') + 1);
  const found = terms.map((term) => body.search(term)).find((at) => at >= 0) ?? 0;
  const start = Math.max(0, found - LEAD_CHARS);
  const end = start + EXCERPT_CHARS;
  const passage = body.slice(start, end).replace(/\p{Surrogate}/gu, '');
  return `${start > 0 ? '…' : ''}${passage}${end < body.length ? '…' : ''}`;
}
