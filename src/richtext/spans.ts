import { groupBy, sameLink } from './inlines.ts';
import { markNames, type Inline, type Link, type Mark } from './tree.ts';

/** Runs, nested as HTML and Markdown need them. Code stays a property of the run, so it is always innermost. */
export type Span =
  | Inline
  | { type: 'marked'; mark: Wrapper; children: Span[] }
  | { type: 'linked'; link: Link; children: Span[] };

export type Wrapper = Exclude<Mark, 'code'>;

export const tagOf = { bold: 'b', italic: 'i', underline: 'u', strike: 'del', sup: 'sup', sub: 'sub' };

const wrappers = markNames.filter((mark) => mark !== 'code');

/** The mark that lasts longest goes outside, and no mark cuts a link in two. */
export function nest(inlines: Inline[], open: Wrapper[] = [], inLink = false): Span[] {
  const units = groupBy(inlines, (a, b) => !inLink && !!a.link && sameLink(a.link, b.link));
  const candidates = wrappers.filter((mark) => !open.includes(mark));
  const spans: Span[] = [];
  let index = 0;
  for (let unit = units[0]; unit; unit = units[index]) {
    let longest: { mark: Wrapper; end: number } | undefined;
    for (const mark of candidates) {
      if (!unit[0][mark]) continue;
      let end = index;
      while (units[end]?.every((run) => run[mark])) end++;
      if (end > (longest?.end ?? index)) longest = { mark, end };
    }
    const { link } = unit[0];
    if (longest) {
      const { mark, end } = longest;
      const children = nest(units.slice(index, end).flat(), [...open, mark], inLink);
      spans.push({ type: 'marked', mark, children });
    } else if (link && !inLink) spans.push({ type: 'linked', link, children: nest(unit, open, true) });
    else spans.push(unit[0]);
    index = longest?.end ?? index + 1;
  }
  return spans;
}
