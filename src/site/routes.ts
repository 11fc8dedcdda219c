import type { Link, MemberTab } from '../model/link.ts';

type Route = [path: RegExp, link: (first: string, second: string) => Link];

// A trailing underscore is Markdown's emphasis.
const ID = String.raw`(\d{1,25})_*`;
const NAME = String.raw`(\w[\w.-]{0,99})`;
const TARDIS = 'tardis/(?:zm|bd|sogou|jm)';

const path = (pattern: string) => new RegExp(`^/${pattern}/?$`, 'i');
const byId = (type: Exclude<Link['type'], 'member'>, prefix: string, tail = ''): Route => [
  path(`(?:${prefix})/${ID}${tail}`),
  (id) => ({ type, id }),
];

const subPages = new Map<string, { tab?: MemberTab; byVotes?: true }>([
  ['', {}],
  ['activities', {}],
  ['answers', { tab: 'answers' }],
  ['answers/by_votes', { tab: 'answers', byVotes: true }],
  ['posts', { tab: 'posts' }],
  ['posts/posts_by_votes', { tab: 'posts', byVotes: true }],
  ['pins', { tab: 'pins' }],
  ['collections', { tab: 'collections' }],
  ['following', { tab: 'following' }],
]);

function member(token: string, tail: string): Link {
  const subPage = tail.toLowerCase().replace(/(?<![/_]|%20)(?:[/_]|%20)+$/, '');
  return { type: 'member', token, ...(subPages.get(subPage) ?? { hasOtherTab: true }) };
}

const site: Route[] = [
  [path(`question/${ID}/answer/${ID}`), (question_id, id) => ({ type: 'answer', id, question_id })],
  byId('answer', `answer|appview/answer|${TARDIS}/ans`),
  byId('article', `appview/p|oia/articles|${TARDIS}/art`),
  byId('pin', 'pin|appview/pin'),
  byId('question', `question|${TARDIS}/qus`, '(?:/answers(?:/updated)?)?'),
  byId('zvideo', 'zvideo'),
  byId('collection', 'collection'),
  [path(`column/${NAME}`), (id) => ({ type: 'column', id })],
  [path(`(?:people|org)/${NAME}(?:/(.*))?`), member],
];

const columns: Route[] = [
  byId('article', 'p', '(?:/edit)?'),
  [path(`(?!(?:p|api|write)/?$)${NAME}`), (id) => ({ type: 'column', id })],
];

const app: Route[] = [
  byId('answer', 'answers'),
  byId('question', 'questions'),
  byId('article', 'articles'),
  byId('pin', 'pins?'),
];

const routesByHost = new Map([
  ['zhihu.com', site],
  ['www.zhihu.com', site],
  ['m.zhihu.com', site],
  ['zhuanlan.zhihu.com', columns],
]);

export const isMemberToken = (text: string) => new RegExp(`^${NAME}$`).test(text);

/** What a well-formed address points at, if it is one of Zhihu's. */
export function linkAt({ protocol, host, pathname }: URL): Link | undefined {
  const [routes, address] =
    protocol === 'zhihu:' ? [app, `/${host}${pathname}`] : [routesByHost.get(host), pathname];
  for (const [pattern, toLink] of routes ?? []) {
    const [matched, first = '', second = ''] = pattern.exec(address) ?? [];
    if (matched) return toLink(first, second);
  }
  return undefined;
}
