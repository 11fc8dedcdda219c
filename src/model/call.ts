import * as z from 'zod';
import { phraseSchema } from './phrase.ts';

export const progressSchema = z.object({
  message: phraseSchema,
  done: z.number().optional(),
  total: z.number().optional(),
  /** During sign-in. `qr_png` is base64; `qr_link` is what the code encodes, where Zhihu said. */
  login: z
    .discriminatedUnion('state', [
      z.object({ state: z.literal('qr'), qr_png: z.string(), qr_link: z.string().nullable() }),
      z.object({ state: z.literal('scanned') }),
      z.object({ state: z.literal('window') }),
    ])
    .optional(),
});
export type Progress = z.infer<typeof progressSchema>;

/** How a caller steers one call. All of it crosses the owner's socket. */
export interface Call {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Work that no person waits on, such as an export: it goes last and slower, and waits instead of failing. */
  background?: boolean;
  /** Told of each paced request that this call sends, so that a caller can keep to a budget. */
  onRequest?: () => void;
}

/** One line for the log. Never a cookie, secret or body. */
export type Log = (line: string) => void;
