import { LRUCache } from 'lru-cache';
import type { Phrase } from '../../model/language.ts';
import type { Page } from '../../model/page.ts';
import type { Entry } from '../../site/rows.ts';
import { type Cursor, fingerprint, type Place, readCursor, RECENT_ROWS, writeCursor } from './cursor.ts';

const REMEMBERED_ROWS = 2000;
/** Up to here, another source can take over: it starts again, and passes over the rows already given. */
const MAX_ROWS_TO_PASS = 100;
const MAX_BARREN_REPLIES = { firstSource: 3, fallback: 8 };

/** One reply of a list, wherever it came from. */
export interface Sheet<Row> {
  place: Place;
  entries: Entry<Row>[];
  next: Place | null;
  total: number | null;
  notices: Phrase[];
}

/** With no place, the list's start. If `mayRestart`, the start by another source will do when this one fails. */
type LoadSheet<Row> = (place: Place | undefined, mayRestart: boolean) => Promise<Sheet<Row>>;

const noMoreNews = {
  en: 'Zhihu sent nothing new, so the list ends here.',
  zh: '知乎没有返回新的内容，列表到此为止。',
};

function joined(notices: Phrase[]): { notice?: Phrase } {
  const distinct = [...new Map(notices.map((notice) => [notice.en, notice])).values()];
  if (distinct.length === 0) return {};
  return {
    notice: { en: distinct.map(({ en }) => en).join(' '), zh: distinct.map(({ zh }) => zh).join(' ') },
  };
}

const nameOf = ({ source, query }: Place) => `${source}?${query}`;

/**
 * The rows of a reply that another process gave out, going by the cursor alone: those before the last row given.
 * In a later reply that holds only when it repeats the last rows exactly, since a reshuffled one has new rows there.
 */
function givenBefore({ recent }: Cursor, prints: string[], isResumed: boolean): string[] {
  const overlaps = recent.length === RECENT_ROWS && prints.join().includes(recent.join());
  const last = isResumed || overlaps ? recent.findLast((print) => prints.includes(print)) : undefined;
  return last ? prints.slice(0, prints.indexOf(last)).filter((print) => !recent.includes(print)) : [];
}

/** Cuts Zhihu's replies, whatever their size and overlap, into pages with no row skipped or repeated. */
export class Pager {
  /** For each cursor given out, the fingerprints of the rows before it. */
  private readonly trails = new LRUCache<string, string[]>({
    maxSize: 100 * REMEMBERED_ROWS,
    sizeCalculation: (trail) => trail.length + 20,
  });

  /** Stops at the first reply with anything new: a short page costs less than a second request. */
  async page<Row>(
    list: string,
    input: { cursor?: string; limit: number },
    load: LoadSheet<Row>,
  ): Promise<Page<Row>> {
    const cursor = readCursor(input.cursor, list);
    const trail = cursor && this.trails.get(writeCursor(list, cursor));
    let seen = new Set(trail ?? cursor?.recent);
    const given = cursor?.given ?? 0;
    const mayRestart = given <= Math.min(seen.size, MAX_ROWS_TO_PASS);
    const visited = new Set<string>();
    const notices: Phrase[] = [];

    for (let place: Place | undefined = cursor; ;) {
      const sheet: Sheet<Row> = await load(place, mayRestart);
      const isResumed = cursor?.isPartWay === true && nameOf(cursor) === nameOf(sheet.place);
      const rows = new Map(sheet.entries.toReversed().map(({ key, row }) => [fingerprint(key), row]));
      const prints = [...new Set(sheet.entries.map(({ key }) => fingerprint(key)))];
      if (cursor && seen.size < given) seen = new Set([...givenBefore(cursor, prints, isResumed), ...seen]);
      if (!isResumed) notices.push(...sheet.notices);
      visited.add(nameOf(sheet.place));

      const unseen = prints.filter((print) => !seen.has(print));
      const next: Place | null = sheet.next && !visited.has(nameOf(sheet.next)) ? sheet.next : null;
      if (unseen.length === 0 && next) {
        place = next;
        if (visited.size < MAX_BARREN_REPLIES[next.source === 0 ? 'firstSource' : 'fallback']) continue;
        notices.push(noMoreNews);
      }

      const taken = unseen.slice(0, input.limit);
      const isPartWay = unseen.length > taken.length;
      const onward = isPartWay ? sheet.place : taken.length > 0 ? next : null;
      const before = [...seen, ...taken].slice(-REMEMBERED_ROWS);
      const recent = before.slice(-RECENT_ROWS);
      const next_cursor =
        onward && writeCursor(list, { ...onward, isPartWay, given: given + taken.length, recent });
      if (next_cursor) this.trails.set(next_cursor, before);
      return {
        rows: taken.flatMap((print) => rows.get(print) ?? []),
        next_cursor,
        has_more: next_cursor !== null,
        total: sheet.total,
        ...joined(notices),
      };
    }
  }
}
