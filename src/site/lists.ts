import type { Item } from '../model/content.ts';
import { type MemberTab, pageUrl } from '../model/link.ts';
import type { User } from '../model/member.ts';
import { listInfoApi, MEMBER_FIELDS, memberPath, V4, withQuery, WORK_FIELDS } from './endpoints.ts';
import { readFeed, readHot, readSearch } from './feeds.ts';
import { readCollection, readItems, readUsers } from './items.ts';
import { defaultOrder, firstRows, limit, type List, type Order, type Source, unsorted } from './list.ts';
import { WWW } from './login.ts';

/** A guess: only `created` has a source. */
const BY_VOTES = 'voteups';

const inRows = (fields: string) => `data[*].${fields}`;

/** The start of these tabs comes in their page's state. */
const worksOnTab: Partial<Record<MemberTab, 'answers' | 'articles' | 'pins'>> = {
  answers: 'answers',
  posts: 'articles',
  pins: 'pins',
};

function tabList<Row>(
  token: string,
  tab: MemberTab | undefined,
  api: string,
  read: Source<Row>['read'],
): List<Row> {
  const page = pageUrl({ type: 'member', token, tab });
  const works = tab && worksOnTab[tab];
  const { pathname, searchParams } = new URL(api);
  const notice = searchParams.get('sort_by') === BY_VOTES ? defaultOrder : undefined;
  // A guess: the other tabs ask for their list as they open.
  const ending = pathname.split('/').slice(-2).join('/').replaceAll('.', '\\.');
  const path = new RegExp(`/(members|people|moments)/${ending}$`, 'i');
  return {
    kind: `member ${tab ?? 'activities'}`,
    sources: [
      { api, read },
      works
        ? { page, state: (state) => state.worksOf(token, works), read, notice }
        : { page, overhear: [{ path }], read },
    ],
  };
}

const followeesApi = (token: string) =>
  withQuery(`${memberPath(token)}/followees`, { include: inRows(MEMBER_FIELDS), ...firstRows });

export const followeeList = (token: string): List<User> =>
  tabList(token, 'following', followeesApi(token), readUsers);

export function memberList(token: string, tab: MemberTab | undefined, order?: Order): List<Item> {
  const name = encodeURIComponent(token);
  const query = {
    include: inRows(WORK_FIELDS),
    sort_by: order === 'score' ? BY_VOTES : 'created',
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

export const HOT_PAGE = /^(https?:\/\/)?(www\.)?zhihu\.com\/hot\/?$/;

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

interface SearchFilters {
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
