import * as z from 'zod';

export const idSchema = z.string().regex(/^\d{1,25}$/);

export const contentTypeSchema = z.enum(['answer', 'article', 'pin', 'question']);
export type ContentType = z.infer<typeof contentTypeSchema>;

export const contentLinkSchema = z.object({
  type: contentTypeSchema,
  id: idSchema,
  /** Known for an answer given by its long link. It saves a redirect. */
  question_id: idSchema.optional(),
});
export type ContentLink = z.infer<typeof contentLinkSchema>;

export type MemberTab = 'answers' | 'posts' | 'pins' | 'collections' | 'following';

/** What a Zhihu address points at. */
export type Link =
  | ContentLink
  /** `hasOtherTab`: the address goes on to a tab that is not read, such as the followers. */
  | { type: 'member'; token: string; tab?: MemberTab; byVotes?: true; hasOtherTab?: true }
  | { type: 'collection'; id: string }
  | { type: 'column'; id: string }
  | { type: 'zvideo'; id: string };

export const isContentLink = (link: Link): link is ContentLink =>
  contentTypeSchema.safeParse(link.type).success;

/** Names one item wherever items of several kinds are kept together. */
export const contentKey = ({ type, id }: ContentLink) => `${type}-${id}`;

const www = 'https://www.zhihu.com';

export function pageUrl(link: Link): string {
  switch (link.type) {
    case 'answer':
      return `${www}${link.question_id ? `/question/${link.question_id}` : ''}/answer/${link.id}`;
    case 'article':
      return `https://zhuanlan.zhihu.com/p/${link.id}`;
    case 'member':
      return `${www}/people/${encodeURIComponent(link.token)}${link.tab ? `/${link.tab}` : ''}`;
    default:
      return `${www}/${link.type}/${encodeURIComponent(link.id)}`;
  }
}
