import { sha256 } from '../../model/digest.ts';
import { blockKey } from '../../richtext/fingerprint.ts';
import { type Block, isBlank, type Tree } from '../../richtext/tree.ts';
import { isWebUrl } from '../../richtext/urls.ts';
import { nodesOf } from '../../richtext/walk.ts';

export const digest = (data: string | Uint8Array) => sha256(data, 24);

/** How a message names a local picture. */
export const pictureLabel = (src: string) =>
  src.startsWith('data:') ? 'An embedded picture' : `The picture ${src}`;

/** The editor itself adds empty paragraphs at the ends and beside blocks that hold no text. */
export function withoutPadding(blocks: Block[]): Block[] {
  const filled = blocks.flatMap((block, index) => (isBlank(block) ? [] : [{ block, index }]));
  const isText = (block: Block) => !['picture', 'card', 'table', 'rule'].includes(block.type);
  return filled.flatMap(({ block, index }, at) => {
    const before = filled[at - 1];
    return before && isText(before.block) && isText(block)
      ? blocks.slice(before.index + 1, index + 1)
      : [block];
  });
}

/** The same for two copies of one text, however Zhihu has dressed them, and different after any real edit. */
export const fingerprint = (tree: Tree) =>
  digest(JSON.stringify(withoutPadding(tree.blocks).map((block) => blockKey(block))));

export const isEmpty = (tree: Tree) => tree.blocks.every(isBlank) && !tree.unknownElements?.length;

const squash = (text: string) => text.replace(/[\s\u200b]/g, '');

/** What was written, without its form: the characters, and one mark for each picture or card. */
export const wordsOf = (tree: Tree) =>
  nodesOf(tree.blocks)
    .map((node) => {
      if (node.type === 'text' || node.type === 'code') return squash(node.text);
      if ('tex' in node) return squash(node.tex);
      return node.type === 'picture' || node.type === 'card' ? '\ufffc' : '';
    })
    .join('');

/** What the words do not show: the notes, and where links, cards and pictures on the web lead. */
export function targetsOf(tree: Tree): string[] {
  const targets = nodesOf(tree.blocks).flatMap((node) => [
    'link' in node && node.link?.href,
    node.type === 'picture' && isWebUrl(node.src) && node.src,
    node.type === 'card' && (node.href || JSON.stringify(node.data)),
    node.type === 'reference' && squash(node.text + node.url),
  ]);
  return [...new Set(targets)].flatMap((target) => target || []);
}

const PHRASE_CHARS = 8;
const LEAST_CHARS = 24;

/** How much of `part` is also in `whole`, from 0 to 1. A few words may well recur, so they count as none. */
export function shareIn(part: Tree, whole: Tree): number {
  const phrasesOf = (words: string) =>
    Array.from({ length: words.length - PHRASE_CHARS + 1 }, (_, at) => words.slice(at, at + PHRASE_CHARS));
  const words = wordsOf(part);
  if (words.length < LEAST_CHARS) return 0;
  const known = new Set(phrasesOf(wordsOf(whole)));
  const phrases = phrasesOf(words);
  return phrases.filter((phrase) => known.has(phrase)).length / phrases.length;
}

/** The runs of text that any editor shows as they are. A link's label may be shortened. */
export const plainRuns = (tree: Tree) =>
  nodesOf(tree.blocks).flatMap((node) => (node.type === 'text' && !node.link ? [squash(node.text)] : []));
