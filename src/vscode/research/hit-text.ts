import { t } from '../../model/language.ts';
import type { Hit } from '../../open-platform/hits.ts';
import { clip } from '../../open-platform/text.ts';
import { escapeMarkdown } from '../../richtext/escape.ts';

type Result = Omit<Hit, 'updated_at'>;

export const EXCERPT_CHARS = 160;

/** Markdown that shows just these words. The editor would make a link even of a bare address. */
export const asText = (text: string) => escapeMarkdown(text).replace(/:(?=\/\/)|(?<=www)\.|@/gi, '\\$&');

export const titleOf = ({ title, excerpt, url }: Result) => title ?? clip(excerpt ?? url, 40);

function votes(count: number): string {
  const figure = count.toLocaleString('en');
  return t(count === 1 ? '1 vote' : `${figure} votes`, `${figure} 赞同`);
}

export const byline = ({ author, vote_count, context }: Result) =>
  [author?.name, vote_count !== null && votes(vote_count), context].filter(Boolean).join(' · ');

function linkTo({ content_type, url }: Result): string {
  const target =
    content_type === 'web' ? url : `command:zhihu.open?${encodeURIComponent(JSON.stringify([url]))}`;
  return target.replaceAll('(', '%28').replaceAll(')', '%29').replaceAll('\\', '%5C');
}

/** A numbered list whose titles open in the reader. */
export const resultsMarkdown = (results: Result[]) =>
  results
    .map((result, index) => {
      const title = `**[${asText(titleOf(result))}](${linkTo(result)})**`;
      const details = [byline(result), clip(result.excerpt ?? '', EXCERPT_CHARS)].filter(Boolean).map(asText);
      return `${index + 1}. ${[title, ...details].join('  \n    ')}`;
    })
    .join('\n\n');
