import type { Call } from '../../model/call.ts';
import { type Failure, toFailure } from '../../model/error.ts';
import type { Phrase } from '../../model/language.ts';
import type { Page } from '../../model/page.ts';

export interface Source<Entry> {
  read(input: { cursor?: string; fresh: boolean }, call: Call): Promise<Page<Entry>>;
  /** A feed may repeat an entry on a later page. */
  keyOf(entry: Entry): string;
}

/** The pages of one list that have been read so far. It reads nothing until it is asked to. */
export class PagedList<Entry> {
  entries = new Map<string, Entry>();
  state: 'unread' | 'loading' | 'loading_all' | 'more' | 'complete' | 'failed' = 'unread';
  total: number | null = null;
  notice: Phrase | undefined;
  failure: Failure | undefined;
  /** How many pages have brought something new. */
  pages = 0;
  /** The first new entry of each such page, with the value that `pages` had before it. */
  readonly pageStarts = new Map<string, number>();
  private cursor: string | undefined;
  private fresh = false;
  private reading = new AbortController();

  constructor(
    private readonly source: Source<Entry>,
    private readonly onChange: () => void,
  ) {}

  /** Reads the next page, or again the one that failed. */
  async more(): Promise<void> {
    if (!['unread', 'more', 'failed'].includes(this.state)) return;
    await this.read('loading', () => false);
  }

  /** Reads to the end, behind anything that a person waits for. */
  async all(): Promise<void> {
    if (this.state === 'more') await this.read('loading_all', () => true);
  }

  stop(): void {
    if (this.state !== 'loading_all') return;
    this.reading.abort();
    this.state = 'more';
    this.onChange();
  }

  /** Forgets what was read. With `fresh`, the next reading bypasses the cache. */
  clear({ fresh }: { fresh: boolean }): void {
    this.reading.abort();
    this.entries = new Map();
    this.pageStarts.clear();
    this.state = 'unread';
    this.cursor = this.notice = undefined;
    this.fresh = fresh;
  }

  /** Reads again as much as is shown, and shows the old entries meanwhile. For a list that costs no request. */
  async renew(): Promise<void> {
    if (this.state === 'unread') return;
    const shown = this.entries.size;
    const renewed = new Map<string, Entry>();
    this.cursor = undefined;
    await this.read(this.state, () => renewed.size < shown, renewed);
  }

  private async read(
    state: typeof this.state,
    wantsMore: () => boolean,
    entries = this.entries,
  ): Promise<void> {
    this.reading.abort();
    const { signal } = (this.reading = new AbortController());
    // The first page is asked for while the list is being drawn.
    const announce = this.state !== 'unread' && this.state !== state;
    this.state = state;
    if (announce) this.onChange();
    try {
      for (let going = true; going; this.onChange()) {
        const input = { cursor: this.cursor, fresh: this.fresh };
        const page = await this.source.read(input, { signal, background: state === 'loading_all' });
        if (signal.aborted) return;
        const before = entries.size;
        for (const entry of page.rows) entries.set(this.source.keyOf(entry), entry);
        const firstNew = [...entries.keys()][before];
        if (firstNew && state === 'loading') this.pageStarts.set(firstNew, this.pages++);
        this.entries = entries;
        this.cursor = page.next_cursor ?? undefined;
        this.total = page.total;
        this.notice = page.notice;
        going = page.has_more && entries.size > before && wantsMore();
        if (!going) this.state = page.has_more ? 'more' : 'complete';
      }
    } catch (error) {
      if (signal.aborted) return;
      this.failure = toFailure(error);
      this.state = 'failed';
      this.onChange();
    }
  }
}
