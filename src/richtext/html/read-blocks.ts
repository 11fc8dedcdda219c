import { trimLines } from '../characters.ts';
import { flatten } from '../inlines.ts';
import { isBlank, paragraph, type Block, type Cell } from '../tree.ts';
import { dataOf, type Context, type Handler } from './context.ts';
import { attribute, classesOf, find, isElement, textOf, type Element, type Node } from './dom.ts';

export const readContainer: Handler = (element, context) => {
  context.flow.endParagraph();
  context.read(element.children);
  context.flow.endParagraph();
};

export const readParagraph: Handler = (element, context) => {
  const blocks = context.blocksOf(element.children);
  if (element.children.length === 0) context.flow.endParagraph();
  else for (const block of blocks.length > 0 ? blocks : [paragraph([])]) context.flow.addBlock(block);
};

export const readHeading: Handler = (element, context) => {
  const blocks = context.blocksOf(element.children);
  const isWords = (block: Block) => ['paragraph', 'heading', 'formula'].includes(block.type);
  const inlines = flatten(blocks.filter(isWords));
  const level = Number(element.name.slice(1));
  context.flow.addBlock(inlines.length > 0 ? { type: 'heading', level, inlines } : paragraph([]));
  for (const block of blocks) if (!isWords(block)) context.flow.addBlock(block);
};

const filledBlocksOf = (nodes: Node[], context: Context) =>
  context.blocksOf(nodes).filter((block) => !isBlank(block));

export const readQuote: Handler = (element, context) => {
  const blocks = filledBlocksOf(element.children, context);
  context.flow.addBlock(blocks.length > 0 ? { type: 'quote', blocks } : paragraph([]));
};

/** Zhihu writes an inner list beside its item, not inside it. */
export const readList: Handler = (element, context) => {
  const items: Block[][] = [];
  let between: Node[] = [];
  const attachToLastItem = () => {
    for (const block of filledBlocksOf(between, context)) (items.at(-1) ?? (items[0] = [])).push(block);
    between = [];
  };
  for (const child of element.children) {
    if (isElement(child) && child.name === 'li') {
      attachToLastItem();
      items.push(filledBlocksOf(child.children, context));
    } else between.push(child);
  }
  attachToLastItem();
  const start = Number(/^\d{1,8}$/.exec(attribute(element, 'start'))?.[0] ?? 1);
  if (items.length > 0) context.flow.addBlock({ type: 'list', ordered: element.name === 'ol', start, items });
};

export const readCode: Handler = (pre, { flow }) => {
  const code = find(pre, (child) => child.name === 'code') ?? pre;
  const named = classesOf(code).find((name) => name.startsWith('language-'));
  const language = (attribute(pre, 'lang') || named?.slice('language-'.length)) ?? '';
  const text = trimLines(textOf(pre));
  if (text.trim()) flow.addBlock({ type: 'code', language: language.replace(/[^\w+#.-]/g, ''), text });
};

const isCell = (node: Node): node is Element => isElement(node) && (node.name === 'td' || node.name === 'th');

/** Sorts a table's content into rows, and whatever stands outside its cells. */
function sortTable(element: Element, rows: Element[][], strays: Node[]): void {
  const cells = element.children.filter(isCell);
  if (cells.length > 0) rows.push(cells);
  for (const child of element.children) {
    if (isElement(child) && ['thead', 'tbody', 'tfoot', 'tr'].includes(child.name))
      sortTable(child, rows, strays);
    else if (!isCell(child)) strays.push(child);
  }
}

export const readTable: Handler = (table, context) => {
  const sources: Element[][] = [];
  const strays: Node[] = [];
  sortTable(table, sources, strays);
  for (const block of filledBlocksOf(strays, context)) context.flow.addBlock(block);

  // A merged cell keeps its place in the grid; the cells that it covers are empty.
  const grid = sources.map((): Cell[] => []);
  const spanOf = (cell: Element, name: string) => Math.max(1, parseInt(attribute(cell, name)) || 1);
  let width = 0;
  sources.forEach((cells, top) => {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left]) left++;
      const right = left + Math.min(spanOf(cell, 'colspan'), 20);
      context.countCells(Math.max(0, right - width) * grid.length);
      width = Math.max(width, right);
      const header = cell.name === 'th';
      grid.slice(top, top + Math.min(spanOf(cell, 'rowspan'), 100)).forEach((row, down) => {
        for (let column = left; column < right; column++) {
          const isFirst = down === 0 && column === left;
          row[column] = { header, inlines: isFirst ? flatten(context.blocksOf(cell.children)) : [] };
        }
      });
    }
  });
  const rows = grid.map((row) =>
    Array.from(
      { length: width },
      (_, column) => row[column] ?? { header: row[0]?.header ?? false, inlines: [] },
    ),
  );
  if (rows.length > 0) context.flow.addBlock({ type: 'table', rows, data: dataOf(table) });
};
