import type { Call } from '../../model/call.ts';
import type { Content } from '../../model/content.ts';
import { ZhihuError } from '../../model/error.ts';
import { type ContentLink, type Link, pageUrl } from '../../model/link.ts';
import type { Service } from '../../service/api/index.ts';
import { parseListLink } from '../../site/links.ts';

export type Exportable = Exclude<Link, { type: 'zvideo' }>;

export interface Plan {
  /** These two name the folder. */
  title: string;
  key: string;
  /** The lists to go through, in order. */
  sources: string[];
  /** A question goes with its answers. */
  opening?: { link: ContentLink; content: Content };
}

const workTabs = ['answers', 'posts', 'pins'] as const;

export function parseExportLink(text: string): Exportable {
  const link = parseListLink(text);
  const hint = 'Give a link to an answer, article, pin, question, member, collection or column.';
  if (link.type === 'zvideo') throw new ZhihuError('INVALID_URL', 'A video cannot be exported.', { hint });
  if (link.type === 'member' && (link.tab === 'collections' || link.tab === 'following'))
    throw new ZhihuError('INVALID_URL', `A member's ${link.tab} tab holds no text to export.`, { hint });
  return link;
}

export const isSingle = (link: Exportable): link is ContentLink =>
  link.type === 'answer' || link.type === 'article' || link.type === 'pin';

export async function planList(zhihu: Service, link: Exportable, call: Call): Promise<Plan> {
  if (link.type === 'member') {
    const member = await zhihu.member({ url_token: link.token }, call);
    const token = member.url_token || link.token;
    const tabs = link.tab ? [link.tab] : workTabs;
    const sources = tabs.map((tab) => pageUrl({ type: 'member', token, tab }));
    return { title: member.name ?? '', key: `member-${token}`, sources };
  }
  const source = pageUrl(link);
  const list = { key: `${link.type}-${link.id}`, sources: [source] };
  if (link.type === 'collection' || link.type === 'column')
    return { ...list, title: (await zhihu.listInfo({ source }, call)).title ?? '' };
  const content = await zhihu.content({ link }, call);
  return { ...list, title: content.title ?? '', opening: { link, content } };
}
