import * as z from 'zod';
import { sha256 } from '../../model/digest.ts';
import { ZhihuError } from '../../model/error.ts';

const PRINT = 6;
const MAX_CURSOR_CHARS = 4000;

/** How many of the last rows a cursor knows by itself, for a process that never saw them. */
export const RECENT_ROWS = 8;

export const fingerprint = (text: string) => sha256(text, PRINT, 'base64url');

/** One reply of a list. There is no host or path here, so a cursor cannot steer a request elsewhere. */
export interface Place {
  /** An index into the list's sources. */
  source: number;
  /** What differs from the source's first request. */
  query: string;
}

export interface Cursor extends Place {
  /** Some of this reply's rows have been given out. */
  isPartWay: boolean;
  given: number;
  /** Fingerprints of the last rows given. */
  recent: string[];
}

// The parts are: a checksum, the list, the source, part-way, the count given, the last rows and the query.
const layout = /^([\w-]{6})(([\w-]{6})(\d)([01])(\d{1,9})\.((?:[\w-]{6})*)\.([\w-]*))$/;
const parts = z.tuple([
  z.string(),
  z.string(),
  z.string(),
  z.string(),
  z.string(),
  z.string(),
  z.string(),
  z.string(),
]);

export function writeCursor(list: string, { source, query, isPartWay, given, recent }: Cursor): string {
  const place = Buffer.from(query).toString('base64url');
  const payload = `${fingerprint(list)}${source}${Number(isPartWay)}${given}.${recent.join('')}.${place}`;
  return fingerprint(payload) + payload;
}

export const badCursor = (cause: string) =>
  new ZhihuError('INVALID_PARAM', `The cursor ${cause}.`, {
    hint: 'Pass next_cursor unchanged, with the same link and order, or leave it out to start again.',
  });

/** Without `list`, checks only that the cursor is one of ours. A blank one is the start, as agents send it. */
export function readCursor(text: string | undefined, list?: string): Cursor | undefined {
  if (!text?.trim()) return undefined;
  const found = text.length <= MAX_CURSOR_CHARS ? layout.exec(text.trim())?.slice(1) : undefined;
  const read = parts.safeParse(found).data;
  if (!read || read[0] !== fingerprint(read[1])) throw badCursor('is not one that a list gave');
  const [, , listPrint, source, isPartWay, given, recent, query] = read;
  if (list !== undefined && listPrint !== fingerprint(list))
    throw badCursor('belongs to another list or order');
  return {
    source: Number(source),
    query: Buffer.from(query, 'base64url').toString(),
    isPartWay: isPartWay === '1',
    given: Number(given),
    recent: recent.match(/.{6}/g) ?? [],
  };
}
