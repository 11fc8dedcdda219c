import { Parser } from 'htmlparser2';
import * as z from 'zod';
import { ZhihuError } from '../model/error.ts';
import { idSchema } from '../model/link.ts';

/** A field that we can do without: absent or odd, it is null. */
export const maybe = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().catch(null);

/** Ids come as text or as numbers. `z.int` refuses one that has already been rounded. */
export const id = z.union([z.string(), z.int().transform(String)]).pipe(idSchema);

export const text = maybe(z.string().trim().min(1));

export const count = maybe(z.int().min(0));

export const flag = z.boolean().catch(false);

const unixSeconds = z.number().positive().max(1e11);
export const time = maybe(unixSeconds.transform((seconds) => new Date(seconds * 1000).toISOString()));

export const address = maybe(
  z
    .string()
    .regex(/^(https?:)?\/\//)
    .transform((url) => url.replace(/^\/\//, 'https://')),
);

function wordsIn(html: string): string {
  let words = '';
  let hidden = 0;
  const onTag = (step: number) => (name: string) => {
    if (/^(noscript|script|style)$/.test(name)) hidden += step;
    if (/^(p|br|div|li|h\d)$/.test(name)) words += ' ';
  };
  const ontext = (text: string) => (words += hidden ? '' : text);
  new Parser({ onopentag: onTag(1), onclosetag: onTag(-1), ontext }).end(html);
  return words;
}

/** One line of text from a scrap of HTML. */
export const plainText = (html: string) =>
  (/[<&]/.test(html) ? wordsIn(html) : html).replace(/\s+/g, ' ').trim();

const MAX_EXCERPT_HTML = 4000;
export const excerpt = maybe(
  z.string().transform((html) => plainText(html.slice(0, MAX_EXCERPT_HTML)) || null),
);

export const notUnderstood = (what: string) => new ZhihuError('PARSE_ERROR', what);

/** The message names fields only, so it is safe in a log. */
export function understand<Schema extends z.ZodType>(schema: Schema, json: unknown): z.output<Schema> {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const fields = result.error.issues.map((issue) => issue.path.join('.') || 'the whole reply');
  throw notUnderstood(`Zhihu's reply has an unknown shape (${fields.slice(0, 3).join(', ')}).`);
}
