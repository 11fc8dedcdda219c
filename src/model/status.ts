import * as z from 'zod';
import { authorSchema } from './member.ts';

/** Why no request may be sent for now. Times are Unix milliseconds. */
export const holdSchema = z.object({
  reason: z.enum(['human_check', 'blocked', 'throttled']),
  until: z.number(),
});
export type Hold = z.infer<typeof holdSchema>;

/** What every window and agent is told, whenever it changes. */
export const statusSchema = z.object({
  /** `unknown` is a profile that has not been opened yet. */
  login: z.enum(['signed_in', 'signed_out', 'unknown']),
  account: authorSchema.nullable(),
  /** Set while the pace keeps a request waiting for longer than the usual interval. */
  waiting_until: z.number().nullable(),
  hold: holdSchema.nullable(),
});
export type Status = z.infer<typeof statusSchema>;
