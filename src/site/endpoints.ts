import type { ContentLink } from '../model/link.ts';
import { WWW } from './login.ts';

export const V4 = `${WWW}/api/v4`;
const COLUMNS = 'https://zhuanlan.zhihu.com/api';

export const withQuery = (url: string, query: Record<string, string | undefined>) =>
  `${url}?${new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])))}`;

/** Optional fields come only when named in `include`. */
export const WORK_FIELDS = 'content,excerpt,voteup_count,comment_count,created_time,updated_time,paid_info';
export const MEMBER_FIELDS = 'follower_count,answer_count,articles_count';

export function contentApi({ type, id }: ContentLink): string {
  switch (type) {
    case 'answer':
      return withQuery(`${V4}/answers/${id}`, { include: WORK_FIELDS });
    case 'article':
      // The /api/v4 one wants a signature.
      return `${COLUMNS}/articles/${id}`;
    case 'pin':
      return `${V4}/pins/${id}`;
    case 'question':
      return withQuery(`${V4}/questions/${id}`, {
        include: 'detail,author,answer_count,comment_count,voteup_count',
      });
  }
}

export const memberPath = (token: string) => `${V4}/members/${encodeURIComponent(token)}`;

export const memberApi = (token: string) => withQuery(memberPath(token), { include: MEMBER_FIELDS });

export const listInfoApi = ({ type, id }: { type: 'collection' | 'column'; id: string }) =>
  type === 'collection' ? `${V4}/collections/${id}` : `${COLUMNS}/columns/${encodeURIComponent(id)}`;
