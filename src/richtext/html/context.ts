import { toData } from '../data.ts';
import type { Flow } from '../flow.ts';
import type { Block, Data, Style } from '../tree.ts';
import type { Element, Node } from './dom.ts';

/** What a handler reads an element with. */
export interface Context {
  flow: Flow;
  style: Style;
  /** Reads nodes into this flow, with more style if given. */
  read(nodes: Node[], style?: Style): void;
  /** Reads nodes as blocks of their own. */
  blocksOf(nodes: Node[]): Block[];
  /** Refuses a document with too many table cells. A short tag can span thousands. */
  countCells(more: number): void;
}

export type Handler = (element: Element, context: Context) => void;

export const dataOf = ({ attributes }: Element): Data =>
  toData(
    Object.entries(attributes)
      .filter(([name]) => name.startsWith('data-'))
      .map(([name, value]) => [name.slice('data-'.length), value]),
  );
