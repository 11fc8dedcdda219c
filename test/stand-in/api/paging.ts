import type { Request } from '../http.ts';
import type { Site } from '../site.ts';

interface PagingStyle {
  /** The query parameter that holds the position. */
  parameter?: string;
  /** Writes a position as an opaque token. A token that it never wrote finds no rows. */
  encode?(position: number): string;
  /** The most rows sent, whatever `limit` says. */
  most?: number;
  /** Rewrites the `next` link. */
  link?(url: string): string;
}

export const overHttp = (url: string) => url.replace('https:', 'http:');
export const onApiHost = (url: string) => url.replace('www.zhihu.com/api/v4', 'api.zhihu.com');
export const opaque = (position: number) => Buffer.from(`position ${position}`).toString('hex');

export function pageOf<T>(
  { switches }: Site,
  request: Request,
  rows: T[],
  toJson: (row: T, index: number) => unknown,
  style: PagingStyle = {},
) {
  const { parameter = 'offset', encode = String, most = 20, link = String } = style;
  const token = request.query.get(parameter);
  const found = token ? rows.findIndex((_, position) => encode(position) === token) : 0;
  const start = found < 0 ? rows.length : found;
  const size = switches.pageSize ?? Math.min(Number(request.query.get('limit')) || 10, most);
  const from = found > 0 ? Math.max(0, start - switches.overlap) : start;

  function linkTo(position: number) {
    const url = new URL(request.url);
    url.searchParams.set('limit', String(size));
    url.searchParams.set(parameter, encode(position));
    return link(url.href);
  }

  return {
    data: rows.slice(from, start + size).map((row, index) => toJson(row, from + index)),
    paging: {
      is_start: start === 0,
      is_end: start + size >= rows.length,
      // Zhihu sends a link after the last page too.
      next: linkTo(start + size),
      previous: linkTo(Math.max(0, start - size)),
      totals: rows.length,
    },
  };
}
