import { sha256 } from '../../model/digest.ts';

/** A text, and the places where it may be cut. */
export interface Body {
  text: string;
  blockEnds: number[];
  /** Differs when the text does. */
  version: string;
}

export function bodyOf(blocks: string[]): Body {
  const text = blocks.join('');
  let end = 0;
  return {
    text,
    blockEnds: blocks.map(({ length }) => (end += length)),
    version: sha256(text, 8, 'base64url'),
  };
}

/** Ends at a line, else a sentence, else a word, and never inside a character. */
function endInsideBlock(text: string, start: number, limit: number): number {
  const from = Math.ceil((start + limit) / 2);
  const tail = text.slice(from, limit);
  for (const marks of [['\n'], ['。', '！', '？', '. '], [' ', '，']]) {
    const ends = marks
      .filter((mark) => tail.includes(mark))
      .map((mark) => tail.lastIndexOf(mark) + mark.length);
    if (ends.length > 0) return from + Math.max(...ends);
  }
  const splitsPair = (text.codePointAt(limit - 1) ?? 0) > 0xffff;
  return !splitsPair ? limit : limit - 1 > start ? limit - 1 : limit + 1;
}

/** Where the part that begins at `start` ends. Only a block that is longer than `max` is ever split. */
export function partEnd({ text, blockEnds }: Body, start: number, max: number): number {
  const limit = start + max;
  if (limit >= text.length) return text.length;
  const next = blockEnds.findIndex((end) => end > limit);
  const whole = Math.max(start, blockEnds[next - 1] ?? 0);
  const nextFitsInAPart = (blockEnds[next] ?? 0) - whole <= max;
  return nextFitsInAPart || whole - start >= max / 2 ? whole : endInsideBlock(text, start, limit);
}
