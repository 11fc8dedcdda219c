import type { Choice, Tab } from '../../../webview/reader/messages.ts';
import type { Call } from '../../model/call.ts';
import type { Content, Item } from '../../model/content.ts';
import { isContentLink, type Link, pageUrl } from '../../model/link.ts';
import type { User } from '../../model/member.ts';
import type { Service } from '../../service/api/index.ts';
import type { FetchPage } from './paged-list.ts';

/** What a page is about. */
export type Subject =
  | { kind: 'content'; content: Content }
  | { kind: 'member'; user: User }
  | { kind: 'collection' | 'column'; title: string | null; description: string | null }
  | { kind: 'zvideo' };

export async function readSubject(zhihu: Service, link: Link, fresh: boolean, call: Call): Promise<Subject> {
  switch (link.type) {
    case 'member':
      return { kind: 'member', user: await zhihu.member({ url_token: link.token, fresh }, call) };
    case 'collection':
    case 'column':
      return { kind: link.type, ...(await zhihu.listInfo({ source: pageUrl(link), fresh }, call)) };
    case 'zvideo':
      return { kind: 'zvideo' };
    default:
      return { kind: 'content', content: await zhihu.content({ link, fresh }, call) };
  }
}

/** The lists below each kind of page. The first is shown first. */
export const tabsOf: Record<Link['type'], Tab[]> = {
  answer: ['comments'],
  article: ['comments'],
  pin: ['comments'],
  question: ['answers', 'comments'],
  member: ['answers', 'posts', 'pins', 'collections', 'following'],
  collection: ['items'],
  column: ['items'],
  zvideo: [],
};

/** How many rows a tab has, where Zhihu said so beside the subject. */
export function countOf(subject: Subject, tab: Tab): number | null {
  if (subject.kind === 'content')
    return tab === 'comments' ? subject.content.comment_count : subject.content.answer_count;
  if (subject.kind === 'member' && tab === 'answers') return subject.user.answer_count;
  if (subject.kind === 'member' && tab === 'posts') return subject.user.articles_count;
  return null;
}

export const memberUrl = (token: string | null) => (token ? pageUrl({ type: 'member', token }) : null);

function memberItem(user: User): Item[] {
  const url = memberUrl(user.url_token);
  const unknown = { title: null, excerpt: null, published_at: null, vote_count: null, comment_count: null };
  return url ? [{ content_type: 'member', id: user.id ?? url, url, author: user, ...unknown }] : [];
}

export function pagesOf(zhihu: () => Promise<Service>, link: Link, { tab, order }: Choice): FetchPage {
  return async (paging, call) => {
    const service = await zhihu();
    if (tab === 'comments' && isContentLink(link)) return service.comments({ link, order, ...paging }, call);
    if (link.type === 'question') return service.items({ source: pageUrl(link), order, ...paging }, call);
    if (link.type !== 'member' || tab === 'comments' || tab === 'items')
      return service.items({ source: pageUrl(link), ...paging }, call);
    if (tab !== 'following') return service.items({ source: pageUrl({ ...link, tab }), ...paging }, call);
    const page = await service.followees({ url_token: link.token, ...paging }, call);
    return { ...page, rows: page.rows.flatMap(memberItem) };
  };
}
