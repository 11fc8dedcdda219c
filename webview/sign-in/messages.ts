import * as z from 'zod/mini';
import { problemSchema } from '../shared/messages.ts';

export const toPageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('starting') }),
  z.object({ type: z.literal('qr'), png: z.base64(), canUseWindow: z.boolean() }),
  z.object({ type: z.literal('scanned') }),
  z.object({ type: z.literal('window'), text: z.string() }),
  z.object({ type: z.literal('failed'), problem: problemSchema }),
]);
export type ToPage = z.infer<typeof toPageSchema>;

export const toHostSchema = z.object({ type: z.enum(['retry', 'useWindow', 'action']) });
export type ToHost = z.infer<typeof toHostSchema>;
