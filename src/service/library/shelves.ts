import type { Item } from '../../model/content.ts';
import type { Page } from '../../model/page.ts';
import type { Entries, Entry } from '../../store/library/entries.ts';
import { readCursor, writeCursor } from '../reading/cursor.ts';
import { excerptAt, headingOf } from './words.ts';

/** How long the searched text stays in memory after a search. */
const IDLE_MS = 4 * 60_000;
const PROMOTION = 1e14;

interface Paging {
  cursor?: string;
  limit: number;
}

interface Hit {
  key: string;
  /** Higher comes first. */
  rank: number;
  excerpt?: () => string;
}

const inOrder = (a: Hit, b: Hit) => b.rank - a.rank || Number(a.key > b.key) - Number(a.key < b.key);

/** Lists and searches what is kept. */
export class Shelves {
  /** An entry that changes is a new object, which leaves its old text behind. */
  private words = new WeakMap<Entry, string>();
  private idle: NodeJS.Timeout | undefined;

  constructor(private readonly entries: Entries) {}

  list(shelf: 'read' | 'starred', paging: Paging): Page<Item> {
    const shown = this.entries.all().filter(({ starred }) => starred || shelf === 'read');
    return this.page(
      `library ${shelf}`,
      shown.map(({ key, readAt }) => ({ key, rank: readAt })),
      paging,
    );
  }

  /** Items that hold every term: first those that do in their title or author, then the most recently read. */
  search(terms: RegExp[], paging: Paging): Page<Item> {
    clearTimeout(this.idle);
    this.idle = setTimeout(() => (this.words = new WeakMap()), IDLE_MS).unref();
    const holdsAll = (text: string) => terms.every((term) => term.test(text));
    const hits = this.entries.all().flatMap((entry) => {
      const words = this.words.get(entry) ?? this.entries.words(entry.key) ?? '';
      this.words.set(entry, words);
      if (!holdsAll(words)) return [];
      const rank = entry.readAt + (holdsAll(headingOf(words)) ? PROMOTION : 0);
      return { key: entry.key, rank, excerpt: () => excerptAt(words, terms) };
    });
    return this.page(`library search ${terms.join('')}`, hits, paging);
  }

  /** The cursor names the last row given, so reading an item between pages shifts nothing. */
  private page(list: string, hits: Hit[], { cursor, limit }: Paging): Page<Item> {
    const [rank, key] = readCursor(cursor, list)?.query.split(' ') ?? [];
    const rest = hits.filter((hit) => !key || inOrder({ key, rank: Number(rank) }, hit) < 0).sort(inOrder);
    const rows: Item[] = [];
    let damaged = 0;
    let query = '';
    let next_cursor: string | null = null;
    for (const hit of rest) {
      const row = this.itemOf(hit);
      if (!row) {
        damaged++;
      } else if (rows.length < limit) {
        rows.push(row);
        query = `${hit.rank} ${hit.key}`;
      } else {
        next_cursor = writeCursor(list, { source: 0, query, isPartWay: false, given: 0, recent: [] });
        break;
      }
    }
    const notice = {
      en: `Damaged items left out: ${damaged}. Reading one again repairs it.`,
      zh: `已略过 ${damaged} 条损坏的内容，重新阅读即可修复。`,
    };
    return {
      rows,
      next_cursor,
      has_more: next_cursor !== null,
      total: hits.length - damaged,
      ...(damaged > 0 && { notice }),
    };
  }

  private itemOf(hit: Hit): Item | undefined {
    const kept = this.entries.read(hit.key);
    if (!kept) return undefined;
    const { content_type, id, url, title, author, published_at, vote_count, comment_count } = kept.content;
    const excerpt = (hit.excerpt?.() ?? kept.excerpt) || null;
    return { content_type, id, url, title, excerpt, author, published_at, vote_count, comment_count };
  }
}
