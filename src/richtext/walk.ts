import type { Block, Inline } from './tree.ts';

/** Every block and inline, in reading order. */
export function nodesOf(blocks: Block[], found: (Block | Inline)[] = []): (Block | Inline)[] {
  for (const block of blocks) {
    found.push(block);
    if (block.type === 'quote') nodesOf(block.blocks, found);
    else if (block.type === 'list') nodesOf(block.items.flat(), found);
    else for (const inline of inlinesIn(block)) found.push(inline);
  }
  return found;
}

function inlinesIn(block: Block): Inline[] {
  if (block.type === 'table') return block.rows.flat().flatMap((cell) => cell.inlines);
  return 'inlines' in block ? block.inlines : [];
}

/** Replaces each block, innermost first. */
export const mapBlocks = (blocks: Block[], change: (block: Block) => Block | Block[]): Block[] =>
  blocks.flatMap((block) => {
    if (block.type === 'quote') return change({ ...block, blocks: mapBlocks(block.blocks, change) });
    if (block.type !== 'list') return change(block);
    return change({ ...block, items: block.items.map((item) => mapBlocks(item, change)) });
  });

/** Replaces the inlines of a paragraph, a heading or each cell of a table. */
export function mapInlines(block: Block, change: (inlines: Inline[]) => Inline[]): Block {
  if ('inlines' in block) return { ...block, inlines: change(block.inlines) };
  if (block.type !== 'table') return block;
  const rows = block.rows.map((row) => row.map((cell) => ({ ...cell, inlines: change(cell.inlines) })));
  return { ...block, rows };
}
