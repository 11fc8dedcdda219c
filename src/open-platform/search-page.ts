import { sha256 } from '../model/digest.ts';
import { ZhihuError } from '../model/error.ts';
import type { Page } from '../model/page.ts';
import { oneLine } from '../model/text.ts';
import type { Access } from './access.ts';
import type { Hit } from './hits.ts';
import { search, type SearchScope } from './search.ts';

const mark = (text: string) => sha256(text, 7);

/**
 * The platform gives one batch, so the pages are ours. A cursor names the rows already given and not a
 * position: a search that is sent again, by a restarted server say, may come back in another order.
 */
export async function searchPage(
  access: Access,
  scope: SearchScope,
  { query, cursor, limit }: { query: string; cursor?: string; limit: number },
  signal?: AbortSignal,
): Promise<Page<Hit>> {
  const start = `${scope}.${mark(oneLine(query))}`;
  if (cursor && !(cursor.startsWith(start) && /^(\.[0-9a-f]{7}){1,200}$/.test(cursor.slice(start.length)))) {
    throw new ZhihuError('INVALID_PARAM', 'The cursor is not from this query and scope.', {
      hint: 'Pass next_cursor unchanged with the same query and scope, or leave it out.',
    });
  }
  const given = cursor?.split('.').slice(2) ?? [];
  const hits = await search(access, scope, query, { signal });
  const left = hits.rows.filter(({ url }) => !given.includes(mark(url)));
  const rows = left.slice(0, limit);
  const has_more = left.length > limit;
  return {
    rows,
    has_more,
    next_cursor: has_more ? [start, ...given, ...rows.map(({ url }) => mark(url))].join('.') : null,
    total: given.length + left.length,
    ...(hits.skipped > 0 && {
      notice: {
        en: `Results left out for having no usable link: ${hits.skipped}.`,
        zh: `${hits.skipped} 条结果没有可用的链接，已略去。`,
      },
    }),
  };
}
