import * as z from 'zod';
import { commentOrderSchema, commentSchema } from '../../model/comment.ts';
import { contentSchema, itemSchema } from '../../model/content.ts';
import { contentLinkSchema, idSchema } from '../../model/link.ts';
import { userSchema } from '../../model/member.ts';
import { MAX_PAGE_ROWS, pageSchema } from '../../model/page.ts';
import type { Method } from './method.ts';

/** Bypasses the cache and the library. */
const fresh = z.boolean().default(false);

export const paging = {
  cursor: z.string().optional(),
  limit: z.number().int().min(1).max(MAX_PAGE_ROWS).default(MAX_PAGE_ROWS),
  fresh,
};

const searchFilters = {
  kind: z.enum(['answer', 'article', 'zvideo']).optional(),
  order: z.enum(['relevance', 'score', 'newest']).default('relevance'),
  within: z.enum(['day', 'week', 'month', 'year']).optional(),
};

export const readingMethods = {
  content: { input: z.object({ link: contentLinkSchema, fresh }), output: contentSchema },
  /** What the cache holds, whole bodies that came with a list included. Never a request. */
  cachedContent: { input: z.object({ link: contentLinkSchema }), output: contentSchema.nullable() },
  /** Drops an item from the cache, after a write has changed it. */
  forget: { input: z.object({ link: contentLinkSchema }), output: z.null() },
  comments: {
    input: z.object({ link: contentLinkSchema, order: commentOrderSchema.default('score'), ...paging }),
    output: pageSchema(commentSchema),
  },
  replies: { input: z.object({ comment_id: idSchema, ...paging }), output: pageSchema(commentSchema) },
  member: { input: z.object({ url_token: z.string().min(1), fresh }), output: userSchema },
  /** Without `url_token`, the signed-in user's. */
  followees: {
    input: z.object({ url_token: z.string().min(1).optional(), ...paging }),
    output: pageSchema(userSchema).extend({ url_token: z.string() }),
  },
  /** `source` is `hot`, `following`, `recommended`, or a link to a question, member, collection or column. */
  items: {
    input: z.object({ source: z.string(), order: z.enum(['score', 'newest']).optional(), ...paging }),
    output: pageSchema(itemSchema),
  },
  /** The name of the collection or column that `source` links to. */
  listInfo: {
    input: z.object({ source: z.string(), fresh }),
    output: z.object({ title: z.string().nullable(), description: z.string().nullable() }),
  },
  search: {
    input: z.object({ query: z.string(), ...searchFilters, ...paging }),
    output: pageSchema(itemSchema),
  },
  /** For `doctor --live`: reads one item through each layer in turn. The report holds nothing private. */
  probeLayers: {
    input: z.object({ link: contentLinkSchema }),
    output: z.array(z.object({ layer: z.string(), outcome: z.string(), missing: z.array(z.string()) })),
  },
} satisfies Record<string, Method>;
