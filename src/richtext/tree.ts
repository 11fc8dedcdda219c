/** A document, whichever form it came from. Like Zhihu's editor, it keeps a line as a flat list of styled runs. */
export interface Tree {
  blocks: Block[];
  /** HTML elements whose meaning the tree cannot hold. Their text, links and pictures are in it. */
  unknownElements?: string[];
}

export const markNames = ['bold', 'italic', 'underline', 'strike', 'sup', 'sub', 'code'] as const;
export type Mark = (typeof markNames)[number];

/** Zhihu's `data-*` attributes, without that prefix, kept so that they can go back unchanged. */
export type Data = Record<string, string>;

export interface Link {
  /** Always http, https or mailto. */
  href: string;
  /** Zhihu's name for a special link, such as `member_mention`. */
  kind?: string;
  data?: Data;
}

export type Style = Partial<Record<Mark, boolean>> & { link?: Link };

export interface Reference {
  type: 'reference';
  text: string;
  url: string;
}

export interface Picture {
  type: 'picture';
  /** A web address or, from Markdown, a decoded file path or a `data:` address for the caller to resolve. */
  src: string;
  caption: string;
  data: Data;
  link?: Link;
}

/** A link card, a video or another embedded thing. */
export interface Card {
  type: 'card';
  /** Zhihu's name for it, such as `link-card` or `video-box`. */
  kind: string;
  /** Empty for advertisements and shopping cards. */
  href: string;
  title: string;
  data: Data;
}

/** The line, counted from 1, of a node that came from Markdown. */
interface Located {
  line?: number;
}

/** A picture is inline only in a table cell. */
export type Inline = Style &
  Located &
  ({ type: 'text'; text: string } | { type: 'break' } | { type: 'math'; tex: string } | Reference | Picture);

/** A paragraph with no inlines is a blank line. */
export type Block = Located &
  (
    | { type: 'paragraph'; inlines: Inline[] }
    | { type: 'heading'; level: number; inlines: Inline[] }
    | { type: 'quote'; blocks: Block[] }
    | { type: 'list'; ordered: boolean; start: number; items: Block[][] }
    | { type: 'code'; language: string; text: string }
    | { type: 'formula'; tex: string }
    | { type: 'table'; rows: Cell[][]; data: Data }
    | { type: 'rule' }
    | Picture
    | Card
  );

export interface Cell {
  header: boolean;
  inlines: Inline[];
}

export type BlockOf<Type extends Block['type']> = Extract<Block, { type: Type }>;

export const text = (value: string, style?: Style): Inline => ({ ...style, type: 'text', text: value });

export const paragraph = (inlines: Inline[], line?: number): Block => ({ type: 'paragraph', inlines, line });

export const isBlank = (block: Block) => block.type === 'paragraph' && block.inlines.length === 0;

export const isVideo = (card: Card) => card.kind.startsWith('video');

/** One document after another, as for an append. */
export const joinTrees = (...trees: Tree[]): Tree => ({
  blocks: trees.flatMap((tree) => tree.blocks),
  unknownElements: trees.flatMap((tree) => tree.unknownElements ?? []),
});
