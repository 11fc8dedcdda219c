import { quoteBlock } from '../reading/markdown.ts';
import { type Body, partEnd } from '../reading/parts.ts';

/** However small the room, a call must get further than the last. */
const LEAST_CHARS = 20;

/** As much of `body` from `start` as fits in `room` once it is quoted. */
export function excerpt(body: Body, start: number, room: number, indent = ''): { text: string; end: number } {
  for (let max = Math.max(LEAST_CHARS, Math.floor(room)); ;) {
    const end = partEnd(body, start, max);
    const text = end > start ? quoteBlock(body.text.slice(start, end), indent) : '';
    if (text.length <= room || max === LEAST_CHARS) return { text, end };
    max = Math.max(LEAST_CHARS, Math.floor(((end - start) * room) / text.length));
  }
}

/** The largest equal share such that every want, cut to that share, fits in `room`. */
export function fairShare(wants: number[], room: number): number {
  let left = room;
  for (const [index, want] of wants.toSorted((a, b) => a - b).entries()) {
    const share = left / (wants.length - index);
    if (want > share) return share;
    left -= want;
  }
  return Infinity;
}

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
