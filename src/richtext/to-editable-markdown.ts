import type { Phrase } from '../model/language.ts';
import { differences } from './compare.ts';
import { fromMarkdown } from './from-markdown.ts';
import { unknownElementLosses } from './markdown/losses.ts';
import { hasStrayHeaders } from './markdown/table-look.ts';
import { writeMarkdown } from './markdown/write-blocks.ts';
import type { Tree } from './tree.ts';
import { nodesOf } from './walk.ts';
import type { Warning } from './warning.ts';

/** Markdown that `fromMarkdown` turns back into this tree. It is read back here, and each loss gets a warning. */
export function toEditableMarkdown(tree: Tree): { markdown: string; warnings: Warning[] } {
  const markdown = writeMarkdown(tree, true).join('');
  const back = fromMarkdown(markdown);
  const losses: Phrase[] = unknownElementLosses(tree);
  if (nodesOf(tree.blocks).some((node) => node.type === 'table' && hasStrayHeaders(node)))
    losses.push({
      en: "Header cells outside a table's first row and column will become ordinary cells.",
      zh: '表格首行和首列之外的标题单元格将变为普通单元格。',
    });
  for (const { en, zh } of differences(tree, back.tree))
    losses.push({ en: `Sent back to Zhihu, this will differ: ${en}`, zh: `写回知乎后会有不同：${zh}` });
  return { markdown, warnings: back.warnings.concat(losses.map((message) => ({ line: null, message }))) };
}
