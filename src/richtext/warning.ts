import * as z from 'zod';
import { phraseSchema } from '../model/phrase.ts';

/** Something that a conversion could not keep as it was. `line` counts from 1. */
export const warningSchema = z.object({ line: z.number().nullable(), message: phraseSchema });
export type Warning = z.infer<typeof warningSchema>;
