import { writeMarkdown } from './markdown/write-blocks.ts';
import type { Tree } from './tree.ts';

/** Markdown for reading, in the pieces between which it may be cut. Joined with nothing, they are `toMarkdown`. */
export const toMarkdownBlocks = (tree: Tree): string[] => writeMarkdown(tree, false);

export const toMarkdown = (tree: Tree): string => toMarkdownBlocks(tree).join('');
