import type { OpenPage } from '../../browser/open-page.ts';
import type { Call } from '../../model/call.ts';
import type { Phrase } from '../../model/language.ts';
import { pageUrl } from '../../model/link.ts';
import type { Page } from '../../model/page.ts';
import { assertArrived } from '../../site/arrival.ts';
import { notUnderstood } from '../../site/fields.ts';
import type { List, Source } from '../../site/list.ts';
import { originOf } from '../../site/origins.ts';
import { PageState } from '../../site/page-state.ts';
import { isRefusal } from '../../site/refusals.ts';
import type { Batch, Entry } from '../../site/rows.ts';
import type { Gateway } from '../context.ts';
import { Cache } from './cache.ts';
import type { Contents } from './contents.ts';
import { badCursor, type Place } from './cursor.ts';
import { fetchTwice, isLayerFault, type Layers } from './layers.ts';
import { Pager, type Sheet } from './pager.ts';

const MAX_CHARS = 2_000_000;

export interface Paging {
  cursor?: string;
  limit: number;
  fresh: boolean;
}

const skipped = (rows: number): Phrase => ({
  en: `${rows} ${rows === 1 ? 'row was' : 'rows were'} skipped, because Zhihu sent an unknown shape.`,
  zh: `有 ${rows} 条内容格式未知，已跳过。`,
});

const onlyTheStart = {
  en: 'Only the start of this list could be read. The rest is on Zhihu.',
  zh: '只能读取此列表的开头部分，其余内容请在知乎查看。',
};

/** `next` may name another host or scheme, so only what it changes in the query is kept. */
function queryOfNext(first: string, next: string | null): string | undefined {
  if (next === null || !URL.canParse(next, first)) return undefined;
  const ours = new URL(first).searchParams;
  const theirs = [...new URL(next, first).searchParams];
  return new URLSearchParams(
    theirs.filter(([name, value]) => name !== 'include' && ours.get(name) !== value),
  ).toString();
}

function addressAt(first: string, query: string): string {
  const url = new URL(first);
  for (const [name, value] of new URLSearchParams(query)) url.searchParams.set(name, value);
  return url.href;
}

function sheetOf<Row>(source: Source<Row>, place: Place, batch: Batch<Row>): Sheet<Row> {
  const query = 'api' in source ? queryOfNext(source.api, batch.next) : undefined;
  const notices = [
    source.notice,
    batch.notice,
    batch.odd > 0 ? skipped(batch.odd) : undefined,
    query === undefined && !batch.isEnd ? onlyTheStart : undefined,
  ];
  return {
    place,
    entries: batch.entries.map(({ key, row }) => ({ key, row })),
    next: query === undefined ? null : { source: place.source, query },
    total: batch.total,
    notices: notices.filter((notice) => notice !== undefined),
  };
}

async function takeFrom<Row>(
  page: OpenPage,
  { of }: List<Row>,
  source: Exclude<Source<Row>, { api: string }>,
) {
  if (of) assertArrived(page, of);
  if ('state' in source) return source.state(new PageState(page.source));
  let reply: unknown;
  for (const { path, click } of source.overhear)
    reply = await page.overhear((url) => path.test(url.pathname), click);
  return reply;
}

const nameOf = <Row>(list: List<Row>) => list.sources[0].api;
const keyOf = <Row>(list: List<Row>, place?: Place) =>
  `${nameOf(list)} ${place ? `${place.source}?${place.query}` : 'start'}`;

/** Pages of any list whose rows are of one type. */
export class Lists<Row> {
  readonly cache = new Cache<Sheet<Row>>(MAX_CHARS);
  private readonly pager = new Pager();

  constructor(
    private readonly gateway: Gateway,
    private readonly layers: Layers,
    private readonly contents: Contents,
  ) {}

  page(list: List<Row>, { fresh, ...input }: Paging, call: Call): Promise<Page<Row>> {
    return this.pager.page(nameOf(list), input, (place, mayRestart) => {
      // Later replies that were cached would not fit a fresh start.
      if (fresh && !place) this.cache.expire((key) => key.startsWith(`${nameOf(list)} `));
      return this.cache.read(keyOf(list, place), fresh, call, (shared) =>
        this.load(list, place, { mayRestart, fresh }, shared),
      );
    });
  }

  /** For a list that may come whole inside another. Take it before that one's request. */
  keeper(fresh: boolean): (list: List<Row>, entries: Entry<Row>[]) => void {
    const keep = this.cache.keeper();
    return (list, entries) => {
      if (!fresh && this.cache.get(keyOf(list))) return;
      const sheet = {
        place: { source: 0, query: '' },
        entries,
        next: null,
        total: entries.length,
        notices: [],
      };
      for (const key of [keyOf(list), keyOf(list, sheet.place)]) keep(key, sheet);
    };
  }

  private async load(
    list: List<Row>,
    place: Place | undefined,
    { mayRestart, fresh }: { mayRestart: boolean; fresh: boolean },
    call: Call,
  ): Promise<Sheet<Row>> {
    const keep = this.cache.keeper();
    const ways = list.sources.map((source, index) => ({
      name: `source ${index + 1}`,
      index,
      isWholeList: 'api' in source,
      read: () =>
        this.fetch(list, source, { source: index, query: index === place?.source ? place.query : '' }, call),
    }));
    const own = ways.filter(({ index }) => index === place?.source);
    const known = this.layers.byRecord(list.kind, ways);
    // A page gives only the list's start, so a refresh looks for something better.
    const others = (fresh && !known[0]?.isWholeList ? ways : known).filter((way) => !own.includes(way));
    if (place && own.length === 0 && !mayRestart) throw badCursor('can no longer be followed');
    const sheet = await this.layers.first(list.kind, mayRestart ? [...own, ...others] : own);
    keep(keyOf(list, sheet.place), sheet);
    return sheet;
  }

  private async fetch(list: List<Row>, source: Source<Row>, place: Place, call: Call): Promise<Sheet<Row>> {
    const keep = this.contents.keeper();
    const json =
      'api' in source
        ? await this.fetchApi(list, source.api, place, call)
        : await this.gateway.page(source.page, call, (page) => takeFrom(page, list, source));
    const batch = source.read(json);
    keep(
      batch.entries.flatMap(({ whole }) => whole ?? []),
      'state' in source ? 'initial_data' : 'api',
    );
    return sheetOf(source, place, batch);
  }

  private async fetchApi({ of }: List<Row>, first: string, place: Place, call: Call): Promise<unknown> {
    const url = addressAt(first, place.query);
    // A page must be opened anyway. Opened as a read of the content, it serves that read too.
    if (of && !this.gateway.canFetch(url)) {
      await this.contents.read(of, false, call).catch((error: unknown) => {
        if (!isLayerFault(error)) throw error;
      });
    }
    const from = of && originOf(pageUrl(of)) === originOf(url) ? pageUrl(of) : undefined;
    return fetchTwice(this.gateway, url, call, from).catch((error: unknown) => {
      // An older endpoint that Zhihu has retired says nothing about the list.
      const mayBeRetired = place.source > 0 && of && isRefusal(error, 'not_found');
      throw mayBeRetired ? notUnderstood('An older endpoint is gone.') : error;
    });
  }
}
