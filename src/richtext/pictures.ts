import type { Block, BlockOf, Inline, Picture, Tree } from './tree.ts';
import { mapBlocks, mapInlines, nodesOf } from './walk.ts';

/** Every picture in reading order, with its `line` if it came from Markdown. */
export const pictureNodesOf = (tree: Tree): BlockOf<'picture'>[] =>
  nodesOf(tree.blocks).filter((node) => node.type === 'picture');

/** Each picture's address or path, once. */
export const picturesOf = (tree: Tree): string[] => [...new Set(pictureNodesOf(tree).map(({ src }) => src))];

export function mapPictures(tree: Tree, change: (src: string) => string): Tree {
  const moved = <Node extends Picture>(picture: Node): Node => ({ ...picture, src: change(picture.src) });
  const inline = (node: Inline) => (node.type === 'picture' ? moved(node) : node);
  const block = (node: Block) =>
    node.type === 'picture' ? moved(node) : mapInlines(node, (inlines) => inlines.map(inline));
  return { ...tree, blocks: mapBlocks(tree.blocks, block) };
}
