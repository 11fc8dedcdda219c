export const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** In code points, as Zhihu's limits are. */
export const lengthOf = (text: string) => [...text].length;

export const firstChars = (text: string, count: number) =>
  [...text.slice(0, count * 2)].slice(0, count).join('');

/** One line of at most `count` code points, with an ellipsis after it if it was cut. */
export function clip(text: string, count: number): string {
  const line = oneLine(text);
  const kept = firstChars(line, count);
  return kept === line ? line : `${kept}…`;
}
