import { clip } from '../../model/text.ts';
import type { Hit } from '../../open-platform/hits.ts';
import { escapeMarkdown } from '../../richtext/escape.ts';
import { known, upvotes } from '../reader/facts.ts';

type Result = Omit<Hit, 'updated_at'>;

export const EXCERPT_CHARS = 160;

/** Markdown that shows just these words. The editor would make a link even of a bare address. */
export const asText = (text: string) => escapeMarkdown(text).replace(/:(?=\/\/)|(?<=www)\.|@/gi, '\\$&');

export const titleOf = ({ title, excerpt, url }: Result) => title ?? clip(excerpt ?? url, 40);

export const byline = ({ author, vote_count, context }: Result) =>
  known(author?.name, upvotes(vote_count), context).join(' · ');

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
