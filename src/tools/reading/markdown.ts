import type { Content, Item } from '../../model/content.ts';
import type { Author } from '../../model/member.ts';
import { shorten } from '../../model/text.ts';
import { escapeMarkdown } from '../../richtext/escape.ts';
import { convert } from './content.ts';

// Other people's words appear only inside quotation marks or behind ">", so they cannot pass for ours.

// eslint-disable-next-line no-control-regex -- a model may take any of these for the end of a line
const lineEnd = /\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/;

export const quoteBlock = (text: string, indent = '') =>
  text
    .trimEnd()
    .split(lineEnd)
    .map((line) => `${indent}>${line && ' '}${line}\n`)
    .join('');

export const withoutLineEnds = (text: string) => text.split(lineEnd).join(' ').trim();

export function quoteInline(text: string, maxChars: number): string {
  const kept = shorten(withoutLineEnds(text), maxChars);
  return `"${escapeMarkdown(kept.replaceAll('"', "'"))}"`;
}

export const nameOf = (author: Author | null) => (author?.name ? quoteInline(author.name, 30) : 'unknown');

export const counted = (count: number | null, one: string, many = `${one}s`) =>
  count === null ? undefined : `${count} ${count === 1 ? one : many}`;

export const facts = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(' · ');

export const dayOf = (time: string | null) => time?.slice(0, 10);

export const byline = ({ content_type, author, published_at, vote_count, url }: Content | Item) =>
  facts(
    author?.name ? `${content_type} by ${nameOf(author)}` : content_type,
    dayOf(published_at),
    counted(vote_count, 'vote'),
    url,
  );

/** What a reader must know about a text that is not whole or not current. */
export function caveat({ notice, truncated }: Partial<Pick<Content, 'notice' | 'truncated'>>): string {
  if (notice) return `Notice: ${quoteInline(notice.en, 200)}\n`;
  return truncated ? 'Zhihu withheld part of this text.\n' : '';
}

/** One whole item as a Markdown document. */
export function documentOf(content: Content): string {
  const title = content.title ? `# ${escapeMarkdown(withoutLineEnds(content.title))}\n` : '';
  return [title, `${byline(content)}\n`, caveat(content), convert(content.html).text]
    .filter(Boolean)
    .join('\n');
}
