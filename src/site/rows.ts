import * as z from 'zod';
import type { Phrase } from '../model/language.ts';
import { count, maybe, notUnderstood, text, understand } from './fields.ts';
import type { Body } from './works.ts';

export interface Entry<Row> {
  /** The same wherever the row turns up again. */
  key: string;
  row: Row;
}

/** A row of a list as read: `whole` is its body, where that came along. */
export type ReadRow<Row> = (Entry<Row> & { whole?: Body }) | 'not_content' | 'odd';

/** One reply of a list. */
export interface Batch<Row> {
  entries: (Entry<Row> & { whole?: Body })[];
  /** How many rows could not be understood. */
  odd: number;
  isEnd: boolean;
  /** Zhihu's address for the next reply. Only its query can be trusted. */
  next: string | null;
  total: number | null;
  notice?: Phrase;
}

const envelope = z.object({
  data: z.array(z.unknown()),
  paging: maybe(z.object({ is_end: maybe(z.boolean()), next: text, totals: count })),
});

/** `read` may find several rows in one, as in a feed's groups. */
export function readBatch<Row>(
  json: unknown,
  read: (row: unknown) => ReadRow<Row> | ReadRow<Row>[],
): Batch<Row> {
  const { data, paging } = understand(envelope, json);
  const rows = data.flatMap(read);
  const entries = rows.filter((row) => typeof row === 'object');
  const odd = rows.filter((row) => row === 'odd').length;
  if (odd > 0 && entries.length === 0) throw notUnderstood("No row of Zhihu's list has a known shape.");
  const totals = paging?.totals ?? null;
  // `next` is still an address at the end, and lists that keep no count say 0.
  const isEnd = paging?.is_end ?? !paging?.next;
  const total = totals !== null && totals >= entries.length ? totals : null;
  return { entries, odd, isEnd, next: isEnd ? null : (paging?.next ?? null), total };
}
