import * as z from 'zod';

export const authorSchema = z.object({
  id: z.string().nullable(),
  url_token: z.string().nullable(),
  name: z.string().nullable(),
  headline: z.string().nullable(),
  avatar_url: z.string().nullable(),
});
export type Author = z.infer<typeof authorSchema>;

export const userSchema = authorSchema.extend({
  follower_count: z.number().nullable(),
  answer_count: z.number().nullable(),
  articles_count: z.number().nullable(),
});
export type User = z.infer<typeof userSchema>;
