import type { Content } from '../../model/content.ts';
import type { ContentLink } from '../../model/link.ts';
import type { Service } from '../../service/api/index.ts';
import { byline, caveat, quoteInline } from '../reading/markdown.ts';
import type { RequestBudget } from './budget.ts';
import type { Position } from './position.ts';

export interface Job {
  zhihu: Service;
  link: ContentLink;
  /** Absent on a first call. */
  from?: Position;
  /** About how many characters there are to fill. */
  room: number;
  budget: RequestBudget;
}

/** Sets out what has been fetched in about `room` characters. It makes no request, so it can be retried. */
export type Layout = (room: number) => { text: string; leftOut: string[]; next: Position };

export const headingOf = (content: Content) =>
  `# ${content.title ? quoteInline(content.title, 100) : 'Untitled'}\n${byline(content)}\n${caveat(content)}`;

export const tally = (read: number, total: number | null, what: string) =>
  `${read} of ${total === null ? 'an unknown number of' : Math.max(read, total)} ${what} read`;

export const readContent = ({ zhihu, link, budget }: Job) =>
  budget.need({ en: `Reading the ${link.type}`, zh: '正在读取正文' }, (call) =>
    zhihu.content({ link }, call),
  );

export const CUT_THREADS =
  'For more of a thread call zhihu_list_replies with its [id]; for a comment marked "cut", zhihu_list_comments.';
