import type { Comment, CommentOrder } from '../model/comment.ts';
import type { Item } from '../model/content.ts';
import type { Phrase } from '../model/language.ts';
import { type ContentLink, type MemberTab, pageUrl } from '../model/link.ts';
import type { User } from '../model/member.ts';
import { readComments } from './comments.ts';
import { listInfoApi, MEMBER_FIELDS, memberPath, V4, withQuery, WORK_FIELDS, WWW } from './endpoints.ts';
import { readCollection, readFeed, readHot, readItems, readSearch, readUsers } from './items.ts';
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

type Order = 'score' | 'newest';

const limit = '20';
const firstRows = { limit, offset: '0' };
const inRows = (fields: string) => `data[*].${fields}`;

const defaultOrder = {
  en: "These are in Zhihu's default order: it refused to sort them.",
  zh: '知乎拒绝了排序请求，当前为默认顺序。',
};
const unsorted = (order?: Order) => (order === 'newest' ? defaultOrder : undefined);

const commentButtons = {
  answer: (id: string) => `.AnswerItem[data-zop*="${id}"]`,
  article: () => '.Post-content, .Post-Main',
  pin: () => '.PinItem',
  question: () => '.QuestionHeader',
};

const rootsOverheard = ({ type, id }: ContentLink): Overheard => ({
  path: new RegExp(`/${type}s/${id}/root_comments?$`),
  click: { within: commentButtons[type](id), label: /条评论|添加评论/ },
});

export function commentList(link: ContentLink, order: CommentOrder): List<Comment> {
  const path = `${link.type}s/${link.id}`;
  const fallback = { read: readComments, notice: unsorted(order) };
  // The first offset must be empty: 0 has been seen to give no rows.
  const query = { order_by: order === 'newest' ? 'ts' : 'score', limit, offset: '' };
  return {
    kind: 'comments',
    of: link,
    sources: [
      { api: withQuery(`${V4}/comment_v5/${path}/root_comment`, query), read: readComments },
      { api: withQuery(`${V4}/${path}/root_comments`, firstRows), ...fallback },
      { page: pageUrl(link), overhear: [rootsOverheard(link)], ...fallback },
    ],
  };
}

/** `under` is the content that the comment is on, where known. Without it there is no page to open. */
export function replyList(id: string, under?: ContentLink): List<Comment> {
  const read = readComments;
  const replies = {
    path: new RegExp(`/comments?/${id}/child_comments?$`),
    // A guess: no capture shows this button.
    click: { within: `[data-id="${id}"]`, label: /条回复/ },
  };
  return {
    kind: 'replies',
    of: under,
    sources: [
      {
        api: withQuery(`${V4}/comment_v5/comment/${id}/child_comment`, { order_by: 'ts', limit, offset: '' }),
        read,
      },
      { api: withQuery(`${V4}/comments/${id}/child_comments`, firstRows), read },
      ...(under ? [{ page: pageUrl(under), overhear: [rootsOverheard(under), replies], read }] : []),
    ],
  };
}

/** A profile's tab asks for its own list as it opens. */
function tabList<Row>(
  token: string,
  tab: MemberTab | undefined,
  api: string,
  read: Source<Row>['read'],
): List<Row> {
  const path = new RegExp(`/(members|people|moments)/[^/]+/${new URL(api).pathname.split('/').at(-1)}$`);
  return {
    kind: `member ${tab ?? 'activities'}`,
    sources: [
      { api, read },
      { page: pageUrl({ type: 'member', token, tab }), overhear: [{ path }], read },
    ],
  };
}

const followeesApi = (token: string) =>
  withQuery(`${memberPath(token)}/followees`, { include: inRows(MEMBER_FIELDS), ...firstRows });

export const followeeList = (token: string): List<User> =>
  tabList(token, 'following', followeesApi(token), readUsers);

export function memberList(token: string, tab: MemberTab | undefined, order?: Order): List<Item> {
  const name = encodeURIComponent(token);
  // `voteups` is a guess; only `created` has a source.
  const query = {
    include: inRows(WORK_FIELDS),
    sort_by: order === 'score' ? 'voteups' : 'created',
    ...firstRows,
  };
  const list = (url: string, read: Source<Item>['read']) => tabList(token, tab, url, read);
  switch (tab) {
    case 'answers':
      return list(withQuery(`${memberPath(token)}/answers`, query), readItems('answer'));
    case 'posts':
      return list(withQuery(`${memberPath(token)}/articles`, query), readItems('article'));
    case 'pins':
      return list(withQuery(`${memberPath(token)}/pins`, firstRows), readItems('pin'));
    case 'collections':
      return list(withQuery(`${V4}/people/${name}/collections`, firstRows), readItems('collection'));
    case 'following':
      return list(withQuery(`${memberPath(token)}/followees`, firstRows), readItems('people'));
    case undefined:
      return list(
        withQuery(`${WWW}/api/v3/moments/${name}/activities`, { limit, desktop: 'true' }),
        readFeed,
      );
  }
}

export function answerList(id: string, order?: Order): List<Item> {
  const question = { type: 'question', id } as const;
  const isNewest = order === 'newest';
  const read = readItems('answer');
  // Here `data[*].` has been seen to lose fields, and the feed refuses a long `include`.
  const answers = { include: WORK_FIELDS, sort_by: isNewest ? 'created' : 'default', ...firstRows };
  const feed = {
    include: inRows('content,voteup_count,comment_count'),
    order: isNewest ? 'updated' : 'default',
    limit,
  };
  return {
    kind: 'answers',
    of: question,
    sources: [
      { api: withQuery(`${V4}/questions/${id}/answers`, answers), read },
      { api: withQuery(`${V4}/questions/${id}/feeds`, feed), read: readFeed },
      { page: pageUrl(question), state: (state) => state.answersOf(id), read, notice: unsorted(order) },
    ],
  };
}

export const collectionList = (id: string): List<Item> => ({
  kind: 'collection',
  sources: [{ api: withQuery(`${V4}/collections/${id}/items`, firstRows), read: readCollection }],
});

export const columnList = (id: string): List<Item> => ({
  kind: 'column',
  sources: [
    { api: withQuery(`${listInfoApi({ type: 'column', id })}/items`, firstRows), read: readItems() },
    { api: withQuery(`${V4}/columns/${encodeURIComponent(id)}/items`, firstRows), read: readItems() },
  ],
});

const feedApi = (path: string, rows: string) =>
  withQuery(`${WWW}/api/v3/${path}`, { limit: rows, desktop: 'true' });

export const feeds = new Map<string, List<Item>>([
  [
    'hot',
    {
      kind: 'hot',
      sources: [
        { api: feedApi('feed/topstory/hot-lists/total', '50'), read: readHot },
        { page: `${WWW}/hot`, state: (state) => state.hotList(), read: readHot },
      ],
    },
  ],
  ['following', { kind: 'following', sources: [{ api: feedApi('moments', '10'), read: readFeed }] }],
  [
    'recommended',
    { kind: 'recommended', sources: [{ api: feedApi('feed/topstory/recommend', '10'), read: readFeed }] },
  ],
]);

export interface SearchFilters {
  kind?: 'answer' | 'article' | 'zvideo';
  order: 'relevance' | 'score' | 'newest';
  within?: 'day' | 'week' | 'month' | 'year';
}

export function searchList(q: string, { kind, order, within }: SearchFilters): List<Item> {
  const sort = { relevance: undefined, score: 'upvoted_count', newest: 'created_time' }[order];
  const filters = { vertical: kind, sort, time_interval: within && `a_${within}` };
  const api = withQuery(`${V4}/search_v3`, { t: 'general', q, correction: '1', ...firstRows, ...filters });
  return { kind: 'search', sources: [{ api, read: readSearch }] };
}
