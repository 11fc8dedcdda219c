import type { Call } from '../../model/call.ts';
import type { Comment } from '../../model/comment.ts';
import type { Item } from '../../model/content.ts';
import type { Phrase } from '../../model/language.ts';
import type { Page } from '../../model/page.ts';
import { Load } from './load.ts';

export type Row = Item | Comment;

export type FetchPage = (paging: { cursor?: string; fresh: boolean }, call: Call) => Promise<Page<Row>>;

export const isComment = (row: Row) => 'replies' in row;

const identity = (row: Row) => (isComment(row) ? row.id : row.url);

/** The rows of one list that have been loaded so far. */
export class PagedList {
  /** Grows in place. A new array means that the list has started again. */
  rows: Row[] = [];
  started = false;
  hasMore = true;
  notice?: Phrase;
  readonly load: Load;
  private cursor?: string;
  private fresh = false;

  constructor(
    private readonly fetchPage: FetchPage,
    changed: () => void,
  ) {
    this.load = new Load(changed);
  }

  async more(): Promise<void> {
    if (this.load.busy || !this.hasMore) return;
    const paging = { cursor: this.cursor, fresh: this.fresh };
    await this.load.run(
      (call) => this.fetchPage(paging, call),
      (page) => this.add(page),
    );
  }

  /** The next `more` reads the first page afresh. Until it has, the rows stay. */
  expire(): void {
    this.load.cancel();
    this.load.failure = this.cursor = undefined;
    this.started = false;
    this.hasMore = this.fresh = true;
  }

  private add({ rows, next_cursor, has_more, notice }: Page<Row>) {
    if (!this.started) this.rows = [];
    // A list that is ranked can shift between its pages.
    const known = new Set(this.rows.map(identity));
    this.rows.push(...rows.filter((row) => !known.has(identity(row))));
    this.started = true;
    this.fresh = false;
    this.cursor = next_cursor ?? undefined;
    this.hasMore = has_more && next_cursor !== null;
    this.notice = notice;
  }
}
