import type { Phrase } from '../model/language.ts';
import { differences } from './compare.ts';
import { fromMarkdown } from './from-markdown.ts';
import { writeMarkdown } from './markdown/write-blocks.ts';
import { unknownElementLosses } from './names.ts';
import type { BlockOf, Tree } from './tree.ts';
import { nodesOf } from './walk.ts';
import type { Warning } from './warning.ts';

/** A Markdown table has one header row or none, and no settings. */
const hasOwnLook = ({ rows, data }: BlockOf<'table'>) =>
  Object.values(data).some((value) => value !== 'normal') ||
  rows.some((row, index) => row.some((cell) => cell.header !== (index === 0 && row[0]?.header)));

/** Markdown that `fromMarkdown` turns back into this tree. It is read back here, and each loss gets a warning. */
export function toEditableMarkdown(tree: Tree): { markdown: string; warnings: Warning[] } {
  const markdown = writeMarkdown(tree, true).join('');
  const back = fromMarkdown(markdown);
  const losses: Phrase[] = unknownElementLosses(tree);
  if (nodesOf(tree.blocks).some((node) => node.type === 'table' && hasOwnLook(node)))
    losses.push({
      en: "A table's size, stripes or header column will be reset.",
      zh: '表格的尺寸、条纹或标题列将被重置。',
    });
  for (const { en, zh } of differences(tree, back.tree))
    losses.push({ en: `Sent back to Zhihu, this will differ: ${en}`, zh: `写回知乎后会有不同：${zh}` });
  return { markdown, warnings: back.warnings.concat(losses.map((message) => ({ line: null, message }))) };
}
