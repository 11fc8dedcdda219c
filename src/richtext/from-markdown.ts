import { clean } from './characters.ts';
import { fitToZhihu } from './fit.ts';
import { checkLimit, maxMarkdownLength } from './limits.ts';
import { readMarkdown } from './markdown/read-blocks.ts';
import type { Tree } from './tree.ts';
import type { Warning } from './warning.ts';

/** Blanks the front matter, so that lines keep their numbers. Prose between two rules is not front matter. */
function withoutFrontMatter(source: string): string {
  const lines = source.split('\n');
  const end = lines.findIndex((line, index) => index > 0 && /^(?:---|\.\.\.)\s*$/.test(line));
  const firstField = lines.slice(1, end).find((line) => line.trim() && !line.startsWith('#'));
  if (lines[0]?.trimEnd() !== '---' || end < 0 || !/^[^\s:]+ *:(?:\s|$)/.test(firstField ?? ''))
    return source;
  return lines.fill('', 0, end + 1).join('\n');
}

/** Markdown as Zhihu will store it, with a warning for each thing that Zhihu cannot hold as written. */
export function fromMarkdown(source: string): { tree: Tree; warnings: Warning[] } {
  checkLimit(source.length, maxMarkdownLength, 'characters');
  const found: Warning[] = [];
  const blocks = fitToZhihu(readMarkdown(withoutFrontMatter(clean(source)), found), found);
  const distinct = new Map(found.map((warning) => [`${warning.line} ${warning.message.en}`, warning]));
  return { tree: { blocks }, warnings: [...distinct.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}
