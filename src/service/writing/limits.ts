import { ZhihuError } from '../../model/error.ts';
import { fromMarkdown } from '../../richtext/from-markdown.ts';
import { fromText } from '../../richtext/from-text.ts';
import { checkLimit } from '../../richtext/limits.ts';
import { picturesOf } from '../../richtext/pictures.ts';
import { countChars } from '../../richtext/to-text.ts';
import { isBlank, type Tree } from '../../richtext/tree.ts';
import { isWebUrl } from '../../richtext/urls.ts';
import type { Warning } from '../../richtext/warning.ts';
import type { Text } from '../api/writing.ts';

const MB = 2 ** 20;

/** Zhihu's limit for an article. That for an answer is not known. */
export const MAX_CHARS = 100_000;
export const MAX_LOCAL_PICTURES = 100;
export const MAX_PICTURE_BYTES = 30 * MB;
export const MAX_GIF_BYTES = 15 * MB;
export const MAX_BYTES_IN_ALL = 60 * MB;

export const localPicturesOf = (tree: Tree) => picturesOf(tree).filter((src) => !isWebUrl(src));

export const checkLength = (tree: Tree) => checkLimit(countChars(tree), MAX_CHARS, 'characters');

/** The caller and the owner both read a text through this, so they refuse the same ones. */
export function readSource({ source, format }: Omit<Text, 'pictures'>): { tree: Tree; warnings: Warning[] } {
  const read = format === 'text' ? { tree: fromText(source), warnings: [] } : fromMarkdown(source);
  if (read.tree.blocks.every(isBlank)) {
    throw new ZhihuError('INVALID_PARAM', 'The text is empty.', { hint: 'Write something, then try again.' });
  }
  checkLength(read.tree);
  checkLimit(localPicturesOf(read.tree).length, MAX_LOCAL_PICTURES, 'local pictures');
  return read;
}
