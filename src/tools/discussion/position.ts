import * as z from 'zod';
import { sha256 } from '../../model/digest.ts';
import { type ContentLink, contentKey } from '../../model/link.ts';
import type { Page } from '../../model/page.ts';
import { badCursor } from '../reading/content.ts';

const MARK_CHARS = 4;
const markOf = ({ id }: { id: string }) => sha256(id, MARK_CHARS, 'base64url');

/** How far a list has been shown. Rows are remembered by id, since their order shifts as people vote. */
export interface ListPosition {
  /** The service's cursor for the page to go on with; empty for the first. */
  page: string;
  /** A mark for each row of that page that has been shown. */
  seen: string;
}

export interface Position {
  /** The rest of the body; null when there is none. */
  body: { offset: number; version: string } | null;
  /** The rest of the comments, or of a question's answers; null when there is none. */
  list: ListPosition | null;
  read: number;
  total: number | null;
}

export const listStart: ListPosition = { page: '', seen: '' };

const count = z.int().min(0);
// A tuple, since the cursor is paid for out of max_chars.
const packedSchema = z.tuple([
  z.string(),
  z.tuple([count, z.string()]).nullable(),
  z.tuple([z.string(), z.string()]).nullable(),
  count,
  count.nullable(),
]);

const ownerOf = (link: ContentLink) => markOf({ id: contentKey(link) });

export function writePosition(link: ContentLink, { body, list, read, total }: Position): string {
  const packed = [
    ownerOf(link),
    body && [body.offset, body.version],
    list && [list.page, list.seen],
    read,
    total,
  ];
  return Buffer.from(JSON.stringify(packed)).toString('base64url');
}

export function readPosition(link: ContentLink, cursor: string): Position {
  try {
    const [owner, body, list, read, total] = packedSchema.parse(
      JSON.parse(Buffer.from(cursor, 'base64url').toString()),
    );
    if (owner !== ownerOf(link) || !(body || list)) throw badCursor();
    return {
      body: body && { offset: body[0], version: body[1] },
      list: list && { page: list[0], seen: list[1] },
      read,
      total,
    };
  } catch {
    throw badCursor();
  }
}

/** The rows of a list that have been fetched and not yet shown, over one or more pages. */
export class Unseen<Row extends { id: string }> {
  readonly rows: Row[] = [];
  /** Where each row stands, and last where the list goes on. */
  private readonly positions: (ListPosition | null)[];

  constructor(from: ListPosition | null) {
    this.positions = [from];
  }

  /** Where to go on once the first `shown` rows have been shown; null at the end of the list. */
  after(shown = this.rows.length): ListPosition | null {
    return this.positions[shown] ?? null;
  }

  /** Takes the page that `after()` named. */
  add({ rows, next_cursor }: Page<Row>): void {
    const { page, seen } = this.positions.pop() ?? listStart;
    const shownBefore: string[] = seen.match(new RegExp(`.{${MARK_CHARS}}`, 'g')) ?? [];
    let marks = seen;
    for (const row of rows.filter((each) => !shownBefore.includes(markOf(each)))) {
      this.rows.push(row);
      this.positions.push({ page, seen: marks });
      marks += markOf(row);
    }
    this.positions.push(next_cursor === null ? null : { page: next_cursor, seen: '' });
  }
}
