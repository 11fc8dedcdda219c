import * as z from 'zod';
import { contentSchema, itemSchema } from '../../model/content.ts';
import { contentLinkSchema } from '../../model/link.ts';
import { pageSchema } from '../../model/page.ts';
import type { Method } from './method.ts';
import { paging } from './reading.ts';

const link = contentLinkSchema;

export const libraryMethods = {
  /** The library's copy, to show while a fresh one is read. No browser, no request. */
  kept: {
    input: z.object({ link }),
    output: z.object({ content: contentSchema.nullable(), starred: z.boolean() }),
  },
  star: { input: z.object({ link, starred: z.boolean() }), output: z.null() },
  /** Most recently read first. */
  libraryItems: {
    input: z.object({ shelf: z.enum(['read', 'starred']), ...paging }),
    output: pageSchema(itemSchema),
  },
  searchLibrary: { input: z.object({ query: z.string(), ...paging }), output: pageSchema(itemSchema) },
  clearLibrary: { input: z.object({ keep_starred: z.boolean() }), output: z.null() },
  /** A picture from Zhihu's picture hosts, fetched by the browser. It does not count against the pace. */
  picture: {
    input: z.object({ url: z.string() }),
    output: z.object({ base64: z.string(), type: z.string() }),
  },
} satisfies Record<string, Method>;
