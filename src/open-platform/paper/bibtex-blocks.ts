import { groupEnd } from './tex.ts';

/** One `@type{…}` of a .bib file. It never reaches past the next one, so a broken entry harms no other. */
export interface Block {
  type: string;
  /** The citation key, or the name of an `@string`. */
  name: string;
  start: number;
  /** Up to the start of the next block. */
  text: string;
}

const opening = /(?:^|(?<=[})]))[^\S\r\n]*@[ \t]*([a-z]+)\s*[{(]\s*([^\s,={}@]*)/gim;

export function blocksOf(source: string): Block[] {
  const openings = [...source.matchAll(opening)];
  return openings.map(({ index, 1: type = '', 2: name = '' }, position) => ({
    type: type.toLowerCase(),
    name: name.toLowerCase(),
    start: index,
    text: source.slice(index, openings[position + 1]?.index),
  }));
}

/** The block without the comments that follow it; undefined if it is never closed. */
export function closedText({ text }: Block): string | undefined {
  const from = text.search(/[{(]/);
  const end = text[from] === '{' ? groupEnd(text, from) : text.lastIndexOf(')') + 1;
  return end ? text.slice(0, end) : undefined;
}

/** The `@string`s that `text` needs, in the order of the file. One may be made of earlier ones. */
export function stringsFor(text: string, blocks: Block[]): string[] {
  const words = new Set<string>();
  const note = (part: string) =>
    part
      .toLowerCase()
      .split(/[\s,=#{}()"]+/)
      .forEach((word) => words.add(word));
  note(text);
  const needed: string[] = [];
  for (const block of blocks.toReversed()) {
    const definition = block.type === 'string' && words.has(block.name) && closedText(block);
    if (!definition) continue;
    note(definition);
    needed.push(definition);
  }
  return needed.reverse();
}
