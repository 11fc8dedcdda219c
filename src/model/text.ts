export const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** In code points, as Zhihu's limits are. */
export const lengthOf = (text: string) => [...text].length;

export const firstChars = (text: string, count: number) =>
  [...text.slice(0, count * 2)].slice(0, count).join('');

/** At most `count` code points, with an ellipsis after them if the text was cut. */
export function shorten(text: string, count: number): string {
  const kept = firstChars(text, count);
  return kept === text ? text : `${kept}…`;
}

export const clip = (text: string, count: number) => shorten(oneLine(text), count);
