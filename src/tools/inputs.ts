import * as z from 'zod';
import { MAX_PAGE_ROWS } from '../model/page.ts';

// Schemas say only what is right. What models send instead is put right in parse-input.ts.

export const cursor = z.string().optional().describe('next_cursor of the previous call');

export const limit = z.int().min(1).max(MAX_PAGE_ROWS).default(MAX_PAGE_ROWS);

export const id = z
  .string()
  .trim()
  .regex(/^\d{1,25}$/, 'Expected an id made of digits');

export const maxChars = (least: number) => z.int().min(least).max(1_000_000).default(12_000);

export const contentUrl = z.string().describe('Link to an answer, article, pin or question');

/** For a tool that changes nothing and returns text from outside. */
export const readsZhihu = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: true,
};
