import { parse, stringify } from 'yaml';
import * as z from 'zod';
import type { Content } from '../../model/content.ts';
import { sha256 } from '../../model/digest.ts';

const factsSchema = z.object({
  zhihu_export: z.literal(1),
  updated_at: z.string().nullable(),
  truncated: z.boolean(),
  with_comments: z.boolean(),
  missing_pictures: z.number(),
});
export type Facts = z.infer<typeof factsSchema>;

const checksumLine = /^checksum: "(\w+)"\n/m;

/** Git and some editors change the line ends of a file that nobody has edited. */
const withPlainLineEnds = (text: string) => text.replaceAll('\r', '');

const checksumOf = (text: string) => sha256(withPlainLineEnds(text), 16);

/** The checksum covers the rest of the file, so the file itself says whether anyone has edited it. */
export function withFrontMatter(
  content: Content,
  saved: Pick<Facts, 'with_comments' | 'missing_pictures'>,
  body: string,
): string {
  const { title, author, url, content_type, id, published_at, updated_at, fetched_at } = content;
  const { vote_count, comment_count, truncated } = content;
  const fields = {
    ...{ title, author: author?.name ?? null, url, content_type, id, published_at, updated_at, fetched_at },
    ...{ vote_count, comment_count, truncated, ...saved, zhihu_export: 1 },
  };
  // Quoted as in JSON, so that each value is one line and no YAML reader takes an id for a number.
  const head = `---\n${stringify(fields, { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', doubleQuotedAsJSON: true })}`;
  const rest = `---\n\n${body}`;
  return `${head}checksum: "${checksumOf(head + rest)}"\n${rest}`;
}

/** What an exported file says of itself. Undefined for a file that was edited, or that is not ours. */
export function factsIfUnedited(file: string): Facts | undefined {
  const text = withPlainLineEnds(file);
  const line = checksumLine.exec(text);
  if (!line || line[1] !== checksumOf(text.replace(checksumLine, ''))) return undefined;
  return factsSchema.safeParse(parse(text.slice(0, line.index))).data;
}
