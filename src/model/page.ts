import * as z from 'zod';
import type { Phrase } from './language.ts';
import { phraseSchema } from './phrase.ts';

export const MAX_PAGE_ROWS = 20;

export interface Page<Row> {
  rows: Row[];
  next_cursor: string | null;
  has_more: boolean;
  total: number | null;
  notice?: Phrase;
}

export const pageSchema = <Row extends z.ZodType>(row: Row) =>
  z.object({
    rows: z.array(row),
    next_cursor: z.string().nullable(),
    has_more: z.boolean(),
    total: z.number().nullable(),
    notice: phraseSchema.optional(),
  });
