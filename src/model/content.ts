import * as z from 'zod';
import { contentTypeSchema } from './link.ts';
import { authorSchema } from './member.ts';
import { phraseSchema } from './phrase.ts';

const sharedFields = {
  id: z.string(),
  /** The page's address, never an API one. */
  url: z.string(),
  /** For an answer, its question's title. */
  title: z.string().nullable(),
  author: authorSchema.nullable(),
  published_at: z.string().nullable(),
  vote_count: z.number().nullable(),
  comment_count: z.number().nullable(),
};

export const contentSchema = z.object({
  content_type: contentTypeSchema,
  ...sharedFields,
  /** The body in Zhihu's own HTML. Unsafe until it has been through src/richtext. */
  html: z.string(),
  updated_at: z.string().nullable(),
  question: z.object({ id: z.string(), title: z.string().nullable(), url: z.string() }).nullable(),
  /** Null for anything but a question. */
  answer_count: z.number().nullable(),
  source: z.enum(['api', 'initial_data', 'dom', 'library']),
  fetched_at: z.string(),
  /** Zhihu withheld part of the text. */
  truncated: z.boolean(),
  notice: phraseSchema.optional(),
});
export type Content = z.infer<typeof contentSchema>;

/** A row in a list. */
export const itemSchema = z.object({
  content_type: z.enum([...contentTypeSchema.options, 'zvideo', 'collection', 'column', 'member']),
  ...sharedFields,
  /** Plain text. */
  excerpt: z.string().nullable(),
  /** What the list says of the row: a hot question's heat, or why it is in the following feed. */
  context: z.string().optional(),
  /** In the following feed: the followees who caused the row, and when. */
  activity: z.object({ actors: z.array(authorSchema), at: z.string().nullable() }).optional(),
  /** The open platform's ranking score. */
  score: z.number().optional(),
});
export type Item = z.infer<typeof itemSchema>;
