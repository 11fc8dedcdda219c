import type { Nodes } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { parse, YAMLParseError } from 'yaml';
import * as z from 'zod';
import { ZhihuError } from '../../model/error.ts';
import { oneLine } from '../../model/text.ts';
import { arxivIdIn, type Paper } from './paper.ts';

/** A title stands near the top, so only this much of a file is searched. */
const HEAD_CHARS = 30_000;

const frontMatter = /^\s*---[ \t]*\n([^]*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/;

const line = z.string().transform(oneLine);
const field = line.optional().catch(undefined);
const person = z.union([line, z.object({ name: line }).transform(({ name }) => name)]);
const people = z
  .union([z.array(person), person.transform((name) => [name])])
  .optional()
  .catch(undefined);

const fieldsSchema = z.object({
  title: field,
  author: people,
  authors: people,
  venue: field,
  journal: field,
  year: field,
  date: field,
  doi: field,
  arxiv: field,
  arxiv_id: field,
  url: field,
  abstract: field,
});

function parsed(yaml: string): unknown {
  try {
    // The failsafe schema reads everything as text. As a number, the arXiv id 2103.00020 would lose a digit.
    return parse(yaml, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
  } catch (error) {
    const line = error instanceof YAMLParseError && error.linePos?.[0].line;
    const message = `${line ? `Line ${line} of the` : 'The'} front matter is not valid YAML.`;
    throw new ZhihuError('INVALID_PARAM', message, { hint: 'Correct it, or select the title.' });
  }
}

function fieldsIn(yaml: string): z.output<typeof fieldsSchema> {
  const given = Object.entries(z.record(z.string(), z.unknown()).catch({}).parse(parsed(yaml)));
  return fieldsSchema.parse(Object.fromEntries(given.map(([key, value]) => [key.toLowerCase(), value])));
}

/** People write `title: BERT: Pre-training…`, which YAML forbids. It can mean only one thing. */
const quoteColons = (yaml: string) =>
  yaml.replace(/^([\w-]+): +([^\s"'[{|>].*)$/gm, (whole, key: string, value: string) =>
    value.includes(': ') ? `${key}: ${JSON.stringify(value)}` : whole,
  );

function textOf(node: Nodes): string {
  if ('children' in node) return node.children.map(textOf).join('');
  return node.type === 'text' || node.type === 'inlineCode' ? node.value : '';
}

function firstHeading(markdown: string): string {
  const heading = unified()
    .use(remarkParse)
    .parse(markdown)
    .children.find(({ type }) => type === 'heading');
  return heading ? oneLine(textOf(heading)) : '';
}

export function markdownPaper(source: string): Paper | undefined {
  const head = source
    .slice(0, HEAD_CHARS)
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u3000]/g, ' ');
  const [matched = '', yaml = ''] = frontMatter.exec(head) ?? [];
  const { author, authors, journal, venue, date, year, arxiv, arxiv_id, ...rest } = fieldsIn(
    quoteColons(yaml),
  );
  const title = rest.title || firstHeading(head.slice(matched.length));
  if (!title) return undefined;
  return {
    ...rest,
    title,
    authors: authors ?? author,
    venue: venue ?? journal,
    year: /\d{4}/.exec(year ?? date ?? '')?.[0],
    arxiv_id: arxivIdIn(arxiv_id ?? arxiv ?? rest.url),
  };
}
