import type { Phrase } from '../model/language.ts';
import type { ContentLink } from '../model/link.ts';
import type { PageState } from './page-state.ts';
import type { Batch } from './rows.ts';

/** A request that the page makes itself, and the button that makes it do so. */
export interface Overheard {
  path: RegExp;
  click?: { within: string; label: RegExp };
}

/** One way to a list. A page gives only the list's start; of several overheard requests, the last is the list. */
export type Source<Row> = { read: (json: unknown) => Batch<Row>; notice?: Phrase } & (
  | { api: string }
  | { page: string; state: (state: PageState) => unknown }
  | { page: string; overhear: Overheard[] }
);

export interface List<Row> {
  /** Lists of one kind fail alike, so what works is remembered by kind. */
  kind: string;
  /** In the order to try. The first names the list. */
  sources: [Source<Row> & { api: string }, ...Source<Row>[]];
  /** The content that the list belongs to. Its page is the natural one to ask from. */
  of?: ContentLink;
}

export type Order = 'score' | 'newest';

/** Asked of Zhihu whatever the caller wants, so that every caller shares one cached reply. */
export const limit = '20';
export const firstRows = { limit, offset: '0' };

export const defaultOrder = {
  en: "These are in Zhihu's default order: it refused to sort them.",
  zh: '知乎拒绝了排序请求，当前为默认顺序。',
};
export const unsorted = (order?: Order) => (order === 'newest' ? defaultOrder : undefined);
