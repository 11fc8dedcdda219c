/** A source line, and how far down the page it is drawn. */
export interface Mark {
  line: number;
  top: number;
}

/** Converts one of a mark's measures into the other, evenly between the marks on either side. */
export function interpolate(marks: Mark[], from: keyof Mark, value: number): number {
  const to = from === 'line' ? 'top' : 'line';
  const index = marks.findLastIndex((mark) => mark[from] <= value);
  const [before, after] = [marks[index], marks[index + 1]];
  if (!before || !after) return (before ?? after)?.[to] ?? 0;
  return before[to] + ((value - before[from]) / (after[from] - before[from])) * (after[to] - before[to]);
}
