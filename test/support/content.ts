import type { Content } from '../../src/model/content.ts';

/** An article as the reading methods return it. */
export const articleContent = (id, fields: Partial<Content> = {}): Content => ({
  content_type: 'article',
  id: String(id),
  url: `https://zhuanlan.zhihu.com/p/${id}`,
  title: `文章 ${id}`,
  html: '<p>正文。</p>',
  author: { id: 'a', url_token: 'a', name: '林晚晴', headline: null, avatar_url: null },
  published_at: '2026-09-01T00:00:00.000Z',
  updated_at: '2026-09-01T00:00:00.000Z',
  fetched_at: '2026-10-01T00:00:00.000Z',
  vote_count: 1,
  comment_count: 0,
  question: null,
  answer_count: null,
  source: 'api',
  truncated: false,
  ...fields,
});
