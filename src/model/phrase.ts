import * as z from 'zod';
import type { Phrase } from './language.ts';

/** Apart from language.ts, which loads at activation and must not pull in zod. */
export const phraseSchema: z.ZodType<Phrase> = z.object({ en: z.string(), zh: z.string() });
