import type { Phrase } from '../../model/language.ts';
import { featuresOf } from '../names.ts';
import type { Tree } from '../tree.ts';
import { nodesOf } from '../walk.ts';

export const unknownElementLosses = (tree: Tree): Phrase[] =>
  (tree.unknownElements ?? []).map((name) => ({
    en: `Markdown cannot hold the <${name}> element; only its text, links and pictures are kept.`,
    zh: `Markdown 无法表示 <${name}> 元素，只保留其中的文字、链接和图片。`,
  }));

/** What Markdown for reading, which has no placeholders, makes plainer. */
export const plainMarkdownLosses = (tree: Tree): Phrase[] =>
  nodesOf(tree.blocks)
    .filter((node) => node.type === 'card' || (node.type === 'text' && node.link?.kind === 'member_mention'))
    .flatMap((node) =>
      featuresOf(node).map(({ en, zh }) =>
        node.type === 'card' && !node.href
          ? { en: `The ${en} has no address and is left out.`, zh: `${zh}没有地址，已略去。` }
          : { en: `The ${en} becomes a plain link.`, zh: `${zh}将变为普通链接。` },
      ),
    )
    .concat(unknownElementLosses(tree));
