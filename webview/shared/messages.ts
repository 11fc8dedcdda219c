// Messages are described with zod/mini: the full zod would be most of a page's code.
import * as z from 'zod/mini';

/** Every page's first message. */
export const readySchema = z.object({ type: z.literal('ready') });

/** A failure in the user's words. `action` labels a button; only the host knows what it runs. */
export const problemSchema = z.object({
  title: z.string(),
  advice: z.string(),
  detail: z.optional(z.string()),
  action: z.optional(z.string()),
});
export type Problem = z.infer<typeof problemSchema>;
