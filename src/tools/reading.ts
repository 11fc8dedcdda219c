import * as z from 'zod';
import { commentOrderSchema } from '../model/comment.ts';
import { defineTool } from './definition.ts';
import { contentUrl, cursor, id, limit, maxChars, readsZhihu } from './inputs.ts';
import { itemPageFields, pagingFields, quoted } from './results.ts';

const handlers = () => import('./reading/handlers.ts');

const getContent = defineTool({
  name: 'zhihu_get_content',
  title: { en: 'Read a Zhihu page', zh: '阅读知乎内容' },
  description:
    'Read the whole text of a Zhihu answer, article, pin (想法) or question, with its formulas, code and tables. Use for any such link: Zhihu blocks plain web fetches. While has_more, call again with the cursor. To get comments too, use zhihu_read_discussion.',
  input: z.object({
    url: contentUrl,
    format: z.enum(['markdown', 'text']).optional().describe('Default: markdown'),
    cursor,
    max_chars: maxChars(1),
    fresh: z.boolean().default(false).describe('Skip saved copies'),
  }),
  annotations: readsZhihu,
  activity: ({ url }) => ({ en: `Reading ${url}`, zh: `正在阅读 ${url}` }),
  run: async (input, context) => (await handlers()).getContent(input, context),
});

const readDiscussion = defineTool({
  name: 'zhihu_read_discussion',
  title: { en: 'Read a Zhihu discussion', zh: '阅读知乎讨论' },
  description:
    'Read a Zhihu page and its best comment threads in one call, as compact Markdown; for a question, its top answers. Use first to summarise or weigh what people say. It ends with what was left out and which call gets it.',
  input: z.object({
    url: contentUrl,
    max_chars: maxChars(1000),
    max_requests: z.int().min(1).max(20).default(4).describe('Each takes about 1.5 s'),
    cursor,
  }),
  annotations: readsZhihu,
  activity: ({ url }) => ({ en: `Reading the discussion at ${url}`, zh: `正在阅读 ${url} 的讨论` }),
  run: async (input, context) => (await handlers()).readDiscussion(input, context),
});

const listComments = defineTool({
  name: 'zhihu_list_comments',
  title: { en: 'List Zhihu comments', zh: '列出知乎评论' },
  description:
    'List the top-level comments on a Zhihu page, a page at a time. Where reply_count exceeds the replies given, call zhihu_list_replies.',
  input: z.object({ url: contentUrl, cursor, limit, order: commentOrderSchema.default('score') }),
  annotations: readsZhihu,
  activity: ({ url }) => ({ en: `Reading the comments on ${url}`, zh: `正在读取 ${url} 的评论` }),
  run: async (input, context) => (await handlers()).listComments(input, context),
});

const listReplies = defineTool({
  name: 'zhihu_list_replies',
  title: { en: 'List replies to a Zhihu comment', zh: '列出知乎评论的回复' },
  description:
    'List the replies in one Zhihu comment thread. Use with an id from zhihu_list_comments or zhihu_read_discussion. While has_more, call again with the cursor.',
  input: z.object({ comment_id: id, cursor, limit }),
  annotations: readsZhihu,
  activity: ({ comment_id }) => ({
    en: `Reading the replies to comment ${comment_id}`,
    zh: `正在读取评论 ${comment_id} 的回复`,
  }),
  run: async (input, context) => (await handlers()).listReplies(input, context),
});

const listFollowees = defineTool({
  name: 'zhihu_list_followees',
  title: { en: 'List whom a Zhihu member follows', zh: '列出知乎用户关注的人' },
  description:
    'List the people whom a Zhihu member follows. For what one of them wrote, call zhihu_list_items with https://www.zhihu.com/people/<url_token>.',
  input: z.object({
    url_token: z.string().optional().describe('Or a profile link. Default: the signed-in user'),
    cursor,
    limit,
  }),
  annotations: readsZhihu,
  activity: ({ url_token }) => ({
    en: `Listing the followees of ${url_token ?? 'your account'}`,
    zh: `正在读取${url_token ? ` ${url_token} ` : '你'}关注的人`,
  }),
  async run({ url_token, ...paging }, { zhihu, call }) {
    const token = url_token && (await import('../site/links.ts')).parseMemberToken(url_token);
    const page = await zhihu.followees({ url_token: token, ...paging }, call);
    return { fields: { ...quoted, url_token: page.url_token, users: page.rows, ...pagingFields(page) } };
  },
});

const listItems = defineTool({
  name: 'zhihu_list_items',
  title: { en: 'List Zhihu items', zh: '列出知乎内容' },
  description:
    "Browse Zhihu: the hot list, the user's feeds, a question's answers, or what a member, collection or column holds. Gives excerpts; read an item with zhihu_get_content.",
  input: z.object({
    source: z
      .string()
      .trim()
      .describe(
        'hot, following, recommended, or a link to a question, member (or their /answers, /posts, /pins, /collections), collection or column',
      ),
    order: commentOrderSchema.optional(),
    cursor,
    limit,
  }),
  annotations: readsZhihu,
  activity: ({ source }) => ({ en: `Listing Zhihu items: ${source}`, zh: `正在读取知乎列表：${source}` }),
  run: async (input, { zhihu, call }) => ({ fields: itemPageFields(await zhihu.items(input, call)) }),
});

export const readingTools = [getContent, readDiscussion, listComments, listReplies, listFollowees, listItems];
