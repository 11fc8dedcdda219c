import { createTwoFilesPatch } from 'diff';
import type { Phrase } from '../model/language.ts';
import { align } from './align.ts';
import { blockKey, inlineKey, pictureId, styleKey } from './fingerprint.ts';
import { tag } from './html/tag.ts';
import { writeMarkdown } from './markdown/write-blocks.ts';
import { missingFeatures } from './names.ts';
import { SafeHtmlWriter, type SafeHtmlOptions } from './to-safe-html.ts';
import type { Block, Inline, Tree } from './tree.ts';
import { mapBlocks, mapInlines, nodesOf } from './walk.ts';

/** Each side is safe HTML, with `del.diff-word` or `ins.diff-word` around what changed; empty if it has nothing. */
interface DiffRow {
  kind: 'same' | 'changed' | 'removed' | 'added';
  before: string;
  after: string;
}

interface TreeDiff {
  changed: boolean;
  rows: DiffRow[];
  /** The pictures, cards, formulas and so on that only `before` has. */
  lost: Phrase[];
}

/** Each Chinese character is a word: guessing at word boundaries would mark more than what changed. */
const word = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]+|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu;

const splitWords = (inlines: Inline[]) =>
  inlines.flatMap((inline): Inline[] =>
    inline.type === 'text'
      ? (inline.text.match(word) ?? []).map((text) => ({ ...inline, text }))
      : [{ ...inline }],
  );

const isWord = (node: Block | Inline): node is Inline =>
  ['text', 'math', 'reference', 'break'].includes(node.type);

const wordKey = (inline: Inline) =>
  inlineKey(inline, ({ src }) => pictureId(src)) +
  (inline.type === 'text' && !inline.text.trim() ? '' : styleKey(inline));

export function diffTrees(before: Tree, after: Tree, options: SafeHtmlOptions = {}): TreeDiff {
  const marked = new Set<Inline>();
  const writerFor = (name: string) =>
    new SafeHtmlWriter({ ...options, idPrefix: `${name}-` }, (inline, html) =>
      marked.has(inline) ? tag(name, { class: 'diff-word' }, html) : html,
    );
  const [left, right] = [writerFor('del'), writerFor('ins')];
  const row = (kind: DiffRow['kind'], old: Block[], fresh: Block[]): DiffRow => ({
    kind,
    before: left.blocks(old).replaceAll('</del><del class="diff-word">', '').replaceAll('</code><code>', ''),
    after: right
      .blocks(fresh)
      .replaceAll('</ins><ins class="diff-word">', '')
      .replaceAll('</code><code>', ''),
  });

  function changedRow(oldBlocks: Block[], freshBlocks: Block[]): DiffRow {
    if (oldBlocks.length === 0) return row('added', [], freshBlocks);
    if (freshBlocks.length === 0) return row('removed', oldBlocks, []);
    const split = (blocks: Block[]) => mapBlocks(blocks, (block) => mapInlines(block, splitWords));
    const [old, fresh] = [split(oldBlocks), split(freshBlocks)];
    for (const stretch of align(nodesOf(old).filter(isWord), nodesOf(fresh).filter(isWord), wordKey))
      if (!stretch.same) for (const inline of stretch.before.concat(stretch.after)) marked.add(inline);
    return row('changed', old, fresh);
  }

  const stretches = align(before.blocks, after.blocks, (block) => blockKey(block));
  const rows = stretches.flatMap(({ same, before: old, after: fresh }) => {
    if (old.length !== fresh.length) return changedRow(old, fresh);
    return old.map((block, index) => {
      const other = fresh.slice(index, index + 1);
      return same ? row('same', [block], other) : changedRow([block], other);
    });
  });
  const changes = stretches.filter(({ same }) => !same);
  const lost = missingFeatures(
    changes.flatMap((each) => each.before),
    changes.flatMap((each) => each.after),
  );
  const notes = { before: left.noteList(), after: right.noteList() };
  const sameNotes = notes.before.replace(/"(#?)del-/g, '"$1ins-') === notes.after;
  if (notes.before || notes.after) rows.push({ kind: sameNotes ? 'same' : 'changed', ...notes });
  return { changed: changes.length > 0, rows, lost };
}

/** A unified diff of the two as editable Markdown. Empty when a reader could not tell them apart. */
export function unifiedDiff(before: Tree, after: Tree): string {
  const stretches = align(before.blocks, after.blocks, (block) => blockKey(block));
  if (stretches.every(({ same }) => same)) return '';
  // Unchanged blocks are written from one side, so that harmless rewrites make no noise.
  const blocks = stretches.flatMap((stretch) => (stretch.same ? stretch.before : stretch.after));
  const [old = '', fresh = ''] = [before, { blocks }].map(
    (tree) => `${writeMarkdown(tree, true).join('')}\n`,
  );
  const patch = createTwoFilesPatch('current', 'new', old, fresh, undefined, undefined, {
    context: 2,
    maxEditLength: 2000,
  });
  if (patch) return patch.slice(patch.indexOf('---'));
  const [removed, added] = [old.slice(0, -1).split('\n'), fresh.slice(0, -1).split('\n')];
  const header = `--- current\n+++ new\n@@ -1,${removed.length} +1,${added.length} @@`;
  return `${header}\n-${removed.join('\n-')}\n+${added.join('\n+')}\n`;
}
