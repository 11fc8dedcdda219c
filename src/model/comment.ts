import * as z from 'zod';
import { authorSchema } from './member.ts';

const replySchema = z.object({
  id: z.string(),
  /** Zhihu's own HTML, or bare text. Unsafe until it has been through src/richtext. */
  html: z.string(),
  author: authorSchema.nullable(),
  created_at: z.string().nullable(),
  like_count: z.number().nullable(),
  reply_count: z.number().nullable(),
  reply_to_author: authorSchema.nullable(),
  /** Written by the author of the content. */
  is_author: z.boolean(),
  region: z.string().nullable(),
});
export type Reply = z.infer<typeof replySchema>;

/** `replies` holds only those that came embedded; `reply_count` counts them all. */
export const commentSchema = replySchema.extend({ replies: z.array(replySchema) });
export type Comment = z.infer<typeof commentSchema>;

export const commentOrderSchema = z.enum(['score', 'newest']);
export type CommentOrder = z.infer<typeof commentOrderSchema>;
