import * as z from 'zod';
import type { Item } from '../model/content.ts';
import { pageUrl } from '../model/link.ts';
import { clip, oneLine } from '../model/text.ts';
import { linkAt } from '../site/routes.ts';

/** A list item from the open platform. A page that is not a Zhihu item has the type `web`, and no id. */
export interface Hit extends Omit<Item, 'content_type' | 'id'> {
  content_type: Item['content_type'] | 'web';
  id: string | null;
  updated_at: string | null;
}

export interface Hits {
  rows: Hit[];
  /** How many rows had no usable link. */
  skipped: number;
}

const EXCERPT_CHARS = 400;

const text = z
  .string()
  .catch('')
  .transform((given) => oneLine(given.replace(/<\/?em>/g, '')));
const number = z.number().nullable().catch(null);

const rowSchema = z.object({
  Url: z.url({ protocol: /^https?$/ }),
  Title: text,
  ContentText: text,
  Summary: text,
  AuthorName: text,
  AuthorAvatar: text,
  VoteUpCount: number,
  CommentCount: number,
  RankingScore: number,
  EditTime: z.number().positive().max(1e10).nullable().catch(null),
});

/** `ContentID` is not Zhihu's id, so the link is the only source of one. */
function identify(address: string): Pick<Hit, 'content_type' | 'id' | 'url'> {
  const url = new URL(address);
  const link = linkAt(url);
  if (link) return { content_type: link.type, id: 'id' in link ? link.id : link.token, url: pageUrl(link) };
  url.search = url.search
    .slice(1)
    .split('&')
    .filter((parameter) => !parameter.startsWith('utm_'))
    .join('&');
  return { content_type: 'web', id: null, url: url.href };
}

const toHit = (row: z.output<typeof rowSchema>): Hit => ({
  ...identify(row.Url),
  title: row.Title.replace(/ - 知乎$/, '') || null,
  excerpt: clip(row.ContentText || row.Summary, EXCERPT_CHARS) || null,
  author: row.AuthorName
    ? {
        id: null,
        url_token: null,
        name: row.AuthorName,
        headline: null,
        avatar_url: row.AuthorAvatar || null,
      }
    : null,
  vote_count: row.VoteUpCount,
  comment_count: row.CommentCount,
  published_at: null,
  updated_at: row.EditTime ? new Date(row.EditTime * 1000).toISOString() : null,
  score: row.RankingScore ?? undefined,
});

/** The `Data` of either search or of the hot list, in the server's order, with each page once. */
export const hitsSchema = z
  .object({ Items: z.array(z.unknown()).nullable() })
  .transform(({ Items }): Hits => {
    const all = (Items ?? []).map((row) => rowSchema.safeParse(row).data);
    const byUrl = new Map<string, Hit>();
    for (const hit of all.flatMap((row) => (row ? toHit(row) : [])))
      if (!byUrl.has(hit.url)) byUrl.set(hit.url, hit);
    return { rows: [...byUrl.values()], skipped: all.filter((row) => !row).length };
  });
