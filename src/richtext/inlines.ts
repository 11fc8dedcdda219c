import { collapse } from './characters.ts';
import { texOnOneLine } from './tex.ts';
import { markNames, text, type Block, type Inline, type Link, type Style } from './tree.ts';

export const sameLink = (a?: Link, b?: Link) => a === b || (a?.href === b?.href && a?.kind === b?.kind);

const sameStyle = (a: Style, b: Style) =>
  markNames.every((mark) => !a[mark] === !b[mark]) && sameLink(a.link, b.link);

/** Merges like runs, collapses spaces, and drops the spaces and breaks that a browser would not show. */
export function tidyInlines(inlines: Inline[]): Inline[] {
  const runs: Inline[] = [];
  let afterSpace = true;
  const dropClosingSpace = () => {
    const last = runs.at(-1);
    if (!afterSpace || last?.type !== 'text') return;
    last.text = last.text.slice(0, -1);
    if (!last.text) runs.pop();
  };
  for (const inline of inlines) {
    if (inline.type === 'text') {
      const collapsed = collapse(inline.text);
      const value: string = afterSpace && collapsed.startsWith(' ') ? collapsed.slice(1) : collapsed;
      if (!value) continue;
      afterSpace = value.endsWith(' ');
      const last = runs.at(-1);
      if (last?.type === 'text' && sameStyle(last, inline)) last.text += value;
      else runs.push({ ...inline, text: value });
    } else if (inline.type === 'break') {
      dropClosingSpace();
      if (runs.length > 0) runs.push({ type: 'break' });
      afterSpace = true;
    } else {
      runs.push(inline);
      afterSpace = false;
    }
  }
  dropClosingSpace();
  const shows = (run: Inline) => run.type !== 'break' && (run.type !== 'text' || /\S/.test(run.text));
  const first = runs.findIndex(shows);
  if (first < 0) return [];
  const isBreak = (run: Inline) => run.type === 'break';
  const start = runs.slice(0, first).findLastIndex(isBreak) + 1;
  const lastShown = runs.findLastIndex(shows);
  const end = runs.findIndex((run, index) => index > lastShown && isBreak(run));
  return runs.slice(start, end < 0 ? undefined : end);
}

const joinLines = (lines: Inline[][]): Inline[] =>
  lines.flatMap((line, index): Inline[] => (index > 0 ? [{ type: 'break' }, ...line] : line));

export const listMarker = (list: { ordered: boolean; start: number }, index: number) =>
  list.ordered ? `${list.start + index}. ` : '• ';

/** Blocks as lines, for a place that holds no blocks. */
export const flatten = (blocks: Block[]): Inline[] => tidyInlines(joinLines(blocks.map(flattenBlock)));

function flattenBlock(block: Block): Inline[] {
  switch (block.type) {
    case 'paragraph':
    case 'heading':
      return block.inlines;
    case 'quote':
      return flatten(block.blocks);
    case 'list':
      return joinLines(block.items.map((item, index) => [text(listMarker(block, index)), ...flatten(item)]));
    case 'code':
      return joinLines(block.text.split('\n').map((line) => [text(line, { code: true })]));
    case 'formula':
      return [{ type: 'math', tex: texOnOneLine(block.tex) }];
    case 'table':
      return joinLines(block.rows.map((row) => row.flatMap((cell) => [...cell.inlines, text(' ')])));
    case 'picture':
      return [block];
    case 'card':
      return [text(block.title || block.href, block.href ? { link: { href: block.href } } : {})];
    case 'rule':
      return [];
  }
}

/** Splits a list into its longest stretches of like neighbours. */
export function groupBy<Item>(items: Item[], alike: (a: Item, b: Item) => boolean): [Item, ...Item[]][] {
  const groups: [Item, ...Item[]][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && alike(group[0], item)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}
