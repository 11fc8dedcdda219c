import { escapeInline, escapeLabel, escapeLineStart } from '../escape.ts';
import { Notes } from '../notes.ts';
import {
  isBlank,
  type Block,
  type BlockOf,
  type Card,
  type Cell,
  type Reference,
  type Tree,
} from '../tree.ts';
import { inertTex } from '../tex.ts';
import { hasHeaderRow, writeTableLook } from './table-look.ts';
import { fenceFor, writeInlines, writeLink, writePicture, type Writer } from './write-inlines.ts';

/** One string for each block and note, each but the last ending in a blank line. */
export function writeMarkdown(tree: Tree, editable: boolean): string[] {
  const writer = { notes: new Notes(), editable };
  const parts = writeBlocks(tree.blocks, writer).concat(writer.notes.all.map(writeNote));
  return parts.map((part, index) => (index < parts.length - 1 ? `${part}\n\n` : part));
}

function writeNote({ text, url }: Reference, index: number): string {
  // An address among the words must not be taken for the note's own.
  const words = escapeLineStart(escapeInline(text)).replaceAll('://', url ? '://' : '\\://');
  return [`[^${index + 1}]:`, words, url && `<${url}>`].filter(Boolean).join(' ');
}

const showsNothing = (block: Block) =>
  isBlank(block) || (block.type === 'card' && !block.href && !block.title);

function writeBlocks(blocks: Block[], writer: Writer): string[] {
  const shown = writer.editable ? blocks : blocks.filter((block) => !showsNothing(block));
  let alternate = false;
  return shown.map((block, index) => {
    if (block.type !== 'list') return writeBlock(block, writer);
    // Two lists in a row stay apart only if their markers differ.
    const previous = shown[index - 1];
    alternate = previous?.type === 'list' && previous.ordered === block.ordered && !alternate;
    return writeList(block, writer, alternate);
  });
}

function writeBlock(block: Exclude<Block, { type: 'list' }>, writer: Writer): string {
  switch (block.type) {
    case 'paragraph':
      return (
        writeInlines(block.inlines, writer, '\\\n').split('\n').map(escapeLineStart).join('\n') || '<br>'
      );
    case 'heading':
      return `${'#'.repeat(block.level)} ${writeInlines(block.inlines, writer, '<br>').replace(/(?<=^| )#(?=#*$)/, '\\#')}`;
    case 'quote':
      return indent(writeBlocks(block.blocks, writer).join('\n\n'), '> ', '> ');
    case 'code': {
      const fence = fenceFor(block.text, 3);
      return `${fence}${block.language}\n${block.text}\n${fence}`;
    }
    case 'formula':
      return `$$\n${writer.editable ? block.tex : inertTex(block.tex)}\n$$`;
    case 'table':
      return writeTable(block, writer);
    case 'rule':
      return '***';
    case 'picture':
      return block.link
        ? writeLink(writePicture(block, writer), block.link, writer)
        : writePicture(block, writer);
    case 'card':
      return writeCard(block, writer);
  }
}

const indent = (text: string, first: string, rest: string) =>
  text
    .split('\n')
    .map((line, index) => {
      const prefix = index === 0 ? first : rest;
      return line ? prefix + line : prefix.trimEnd();
    })
    .join('\n');

function writeList(list: BlockOf<'list'>, writer: Writer, alternate: boolean): string {
  const items = list.items.map((blocks, index) => {
    const marker = list.ordered ? `${list.start + index}${alternate ? ')' : '.'} ` : alternate ? '+ ' : '- ';
    // Straight after words, only a list that starts with words, and at 1, is seen as a list.
    const parts = writeBlocks(blocks, writer).map((part, at) =>
      at === 0
        ? part
        : (at === 1 && blocks[0]?.type === 'paragraph' && /^(?:-|1\.) \S/.test(part) ? '\n' : '\n\n') + part,
    );
    // Three bare dashes on a line would be a rule.
    return indent(parts.join('').replace(/^- -(?=\n|$)/, '- +'), marker, ' '.repeat(marker.length));
  });
  return items.join('\n');
}

/** Where the first row is no header, the editable form has an empty header above it. */
function writeTable(table: BlockOf<'table'>, writer: Writer): string {
  const { rows } = table;
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const writeCell = ({ inlines }: Cell) => writeInlines(inlines, writer, '<br>').replaceAll('|', '\\|');
  const [first = []] = rows;
  const lines = rows.map((row) => line(row.map(writeCell)));
  if (writer.editable && !hasHeaderRow(table)) lines.unshift(line(first.map(() => '')));
  lines.splice(1, 0, line(first.map(() => '---')));
  const look = writer.editable && writeTableLook(table);
  return (look ? `${look}\n\n` : '') + lines.join('\n');
}

function writeCard(card: Card, writer: Writer): string {
  if (writer.editable) return writeLink(escapeLabel(card.title), card, writer);
  if (!card.href) return escapeLineStart(escapeInline(card.title));
  return writeLink(escapeLabel(card.title || card.href), card, writer);
}
