import { messageOf, ZhihuError } from '../../model/error.ts';
import { pictureNodesOf } from '../../richtext/pictures.ts';
import type { Warning } from '../../richtext/warning.ts';
import type { Text } from '../../service/api/writing.ts';
import * as limits from '../../service/writing/limits.ts';
import { pictureLabel } from '../../service/writing/texts.ts';
import { type PictureFiles, pictureType } from './pictures.ts';

function checkSize(size: number, limit: number, what: string): void {
  if (size > limit) throw new Error(`${what} over the limit of ${limit / 2 ** 20} MB`);
}

async function readPicture(src: string, files: PictureFiles): Promise<Uint8Array> {
  if (src.startsWith('data:')) return Buffer.from(src.slice(src.indexOf(',') + 1), 'base64');
  const file = await files.open(src);
  checkSize(file.size, limits.MAX_PICTURE_BYTES, 'it is');
  return file.read();
}

function unusable(src: string, line: number | undefined, cause: unknown): ZhihuError {
  const hint = (cause instanceof ZhihuError && cause.details.hint) || 'Correct or remove the picture.';
  const message = `${pictureLabel(src)}${line ? ` (line ${line})` : ''} cannot be used: ${messageOf(cause)}.`;
  return new ZhihuError('INVALID_PARAM', message, { hint });
}

/**
 * The caller's side of a write: checks the text and reads its local pictures, without touching Zhihu.
 * Throws INVALID_PARAM for an empty or over-long text, and for a picture that is missing, too large or no picture.
 */
export async function prepareText(
  source: string,
  format: Text['format'],
  files: PictureFiles,
): Promise<{ text: Text; warnings: Warning[] }> {
  const { tree, warnings } = limits.readSource({ source, format });
  const pictures: Text['pictures'] = [];
  let total = 0;
  for (const src of limits.localPicturesOf(tree)) {
    try {
      const bytes = await readPicture(src, files);
      const type = pictureType(bytes);
      if (!type) throw new Error('it is not a PNG, JPEG, GIF or WebP picture');
      if (type === 'image/gif') checkSize(bytes.length, limits.MAX_GIF_BYTES, 'as a GIF it is');
      checkSize((total += bytes.length), limits.MAX_BYTES_IN_ALL, 'with it the pictures are');
      pictures.push({ src, type, base64: Buffer.from(bytes).toString('base64') });
    } catch (error) {
      throw unusable(src, pictureNodesOf(tree).find((node) => node.src === src)?.line, error);
    }
  }
  return { text: { source, format, pictures }, warnings };
}
