import * as z from 'zod/mini';

export const toPageSchema = z.object({ html: z.string() });
export type ToPage = z.infer<typeof toPageSchema>;

export const toHostSchema = z.object({ type: z.literal('copied') });
export type ToHost = z.infer<typeof toHostSchema>;
