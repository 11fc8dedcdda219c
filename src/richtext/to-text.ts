import { escapeLabel, escapeTarget } from './escape.ts';
import { groupBy, listMarker, sameLink } from './inlines.ts';
import { Notes } from './notes.ts';
import type { Block, Inline, Picture, Tree } from './tree.ts';
import { nodesOf } from './walk.ts';

type WritePicture = (picture: Picture) => string;

const withAddress = (label: string, href: string) =>
  !label || href.includes(label) ? href : href ? `${label} (${href})` : label;

function write(tree: Tree, picture: WritePicture, gap: string): string[] {
  const notes = new Notes();

  function inline(node: Inline): string {
    if (node.type === 'text') return node.text;
    if (node.type === 'math') return `$${node.tex}$`;
    if (node.type === 'reference') return `[${notes.numberOf(node)}]`;
    return node.type === 'picture' ? picture(node) : '\n';
  }

  const inlines = (nodes: Inline[]) =>
    groupBy(nodes, (a, b) => sameLink(a.link, b.link))
      .map((runs) => {
        const { link } = runs[0];
        const label = runs.map(inline).join('');
        const namesItself = link?.kind === 'member_mention' || link?.kind === 'hash_tag';
        return link && !namesItself ? withAddress(label, link.href) : label;
      })
      .join('');

  const blocks = (nodes: Block[]) => nodes.map(block).filter(Boolean);

  function block(node: Block): string {
    switch (node.type) {
      case 'paragraph':
      case 'heading':
        return inlines(node.inlines);
      case 'quote':
        return blocks(node.blocks).join('\n');
      case 'list':
        return node.items
          .map((item, index) => listMarker(node, index) + blocks(item).join('\n').replaceAll('\n', '\n  '))
          .join('\n');
      case 'code':
        return node.text;
      case 'formula':
        return `$$${node.tex}$$`;
      case 'table':
        return node.rows
          .map((row) => row.map((cell) => inlines(cell.inlines).replaceAll('\n', ' ')).join('\t'))
          .join('\n');
      case 'rule':
        return '———';
      case 'picture':
        return picture(node);
      case 'card':
        return withAddress(node.title, node.href);
    }
  }

  const parts = blocks(tree.blocks).concat(
    notes.all.map(({ text, url }, index) => [`[${index + 1}]`, text, url].filter(Boolean).join(' ')),
  );
  return parts.map((part, index) => (index < parts.length - 1 ? part + gap : part));
}

/** Plain text, in the pieces between which it may be cut. Joined with nothing, they are `toText`. */
export const toTextBlocks = (tree: Tree): string[] =>
  write(tree, ({ caption }) => (caption ? `[图片：${caption}]` : '[图片]'), '\n\n');

export const toText = (tree: Tree): string => toTextBlocks(tree).join('');

/** Plain text, except that a picture is a Markdown image. */
export const toCommentText = (tree: Tree): string =>
  write(tree, ({ caption, src }) => `![${escapeLabel(caption)}](${escapeTarget(src)})`, '\n').join('');

/** The length as a writer thinks of it: characters of text, code and TeX, without white space. */
export function countChars(tree: Tree): number {
  const words = nodesOf(tree.blocks).map((node) => {
    if (node.type === 'text' || node.type === 'code') return node.text;
    return 'tex' in node ? node.tex : '';
  });
  return [...words.join('').replace(/\s/g, '')].length;
}
