import { readFile, stat } from 'node:fs/promises';
import { messageOf, ZhihuError } from '../model/error.ts';

const maxMegabytes = 20;

/** UTF-8, or UTF-16 with a byte order mark, with line ends as `\n`. `name` is for the error message. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    // UTF-16 without its mark, and UTF-32, can decode with no error but are full of NULs.
    if (!text.includes('\0')) return text.replace(/\r\n?/g, '\n');
  } catch {
    // Reported below.
  }
  throw new ZhihuError(
    'INVALID_PARAM',
    `${name} is not UTF-8 text. Its encoding may be another, such as GBK.`,
    {
      hint: 'Save the file with the UTF-8 encoding and try again.',
    },
  );
}

export async function readTextFile(path: string): Promise<string> {
  const unreadable = (error: unknown) => {
    throw new ZhihuError('INVALID_PARAM', `Cannot read ${path}: ${messageOf(error)}`);
  };
  const { size } = await stat(path).catch(unreadable);
  if (size > maxMegabytes * 2 ** 20)
    throw new ZhihuError('INVALID_PARAM', `${path} is larger than the limit of ${maxMegabytes} MB.`);
  return decodeText(await readFile(path).catch(unreadable), path);
}
