import { clean } from './characters.ts';
import { fitToZhihu } from './fit.ts';
import { checkLimit, maxMarkdownLength } from './limits.ts';
import { escapedLineEnds } from './markdown/habits.ts';
import { readMarkdown } from './markdown/read-blocks.ts';
import type { Tree } from './tree.ts';
import type { Warning } from './warning.ts';

/** YAML, whose keys may be such as `date created`, and TOML. */
const frontMatters = [
  { opener: '---', closers: ['---', '...'], field: /^(?:[^\s:]+|[\w-]+(?: [\w-]+){1,2}) *:(?:\s|$)/ },
  { opener: '+++', closers: ['+++'], field: /^[\w-]+ *=/ },
];

/** Blanks the front matter, so that lines keep their numbers. Prose between two rules is not front matter. */
function withoutFrontMatter(source: string): string {
  const lines = source.split('\n');
  const start = lines.findIndex((line) => line.trim());
  const kind = frontMatters.find(({ opener }) => opener === lines[start]?.trimEnd());
  const end = lines.findIndex((line, index) => index > start && kind?.closers.includes(line.trimEnd()));
  if (!kind || end < 0) return source;
  const inside = lines.slice(start + 1, end);
  const filled = inside.filter((line) => line.trim() && !line.startsWith('#'));
  if (inside.length > 0 && !kind.field.test(filled[0] ?? '')) return source;
  // "Update: more to say" looks like a field, but stands in paragraphs.
  const hasProse = filled.some((line) => !kind.field.test(line) && !/^[\s[\]-]/.test(line));
  if (inside.at(-1)?.trim() === '' && (!inside[0]?.trim() || hasProse)) return source;
  return lines.fill('', 0, end + 1).join('\n');
}

/** Markdown as Zhihu will store it, with a warning for each thing that Zhihu cannot hold as written. */
export function fromMarkdown(source: string): { tree: Tree; warnings: Warning[] } {
  checkLimit(source.length, maxMarkdownLength, 'characters');
  const found: Warning[] = escapedLineEnds(source).map((message) => ({ line: 1, message }));
  const blocks = fitToZhihu(readMarkdown(withoutFrontMatter(clean(source)), found), found);
  const distinct = new Map(found.map((warning) => [`${warning.line} ${warning.message.en}`, warning]));
  return { tree: { blocks }, warnings: [...distinct.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}
