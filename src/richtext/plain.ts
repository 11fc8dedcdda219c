import { tidyInlines } from './inlines.ts';
import { Notes } from './notes.ts';
import { paragraph, text, type Block, type Inline, type Tree } from './tree.ts';
import { mapBlocks, mapInlines } from './walk.ts';

/**
 * The same content in only the constructs that a paste is known to keep: references become a list at the end,
 * cards and mentions become links, captions become paragraphs, and code loses its language.
 */
export function plainEquivalent(tree: Tree): Tree {
  const notes = new Notes();
  const linked = (label: string, href: string) => text(label || href, href ? { link: { href } } : {});

  function inline(node: Inline): Inline {
    if (node.type === 'reference') return text(`[${notes.numberOf(node)}]`);
    return { ...node, underline: false, link: node.link && { href: node.link.href } };
  }

  function block(node: Block): Block | Block[] {
    if (node.type === 'card')
      return node.title || node.href ? paragraph([linked(node.title, node.href)], node.line) : [];
    if (node.type === 'picture' && node.caption)
      return [{ ...node, caption: '' }, paragraph([text(node.caption)], node.line)];
    if (node.type === 'code') return { ...node, language: '' };
    return mapInlines(node, (inlines) => tidyInlines(inlines.map(inline)));
  }

  const blocks = mapBlocks(tree.blocks, block);
  const list = notes.all.map((note, index) =>
    paragraph(tidyInlines([text(`[${index + 1}] ${note.text} `), linked('', note.url)])),
  );
  return { blocks: blocks.concat(list) };
}
