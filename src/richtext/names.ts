import type { Phrase } from '../model/language.ts';
import { shorten } from '../model/text.ts';
import { oneLine } from './characters.ts';
import { texOnOneLine } from './tex.ts';
import { isVideo, type Block, type Card, type Inline } from './tree.ts';
import { nodesOf } from './walk.ts';

export function cardName(card: Card): Phrase {
  if (isVideo(card)) return { en: 'video', zh: '视频' };
  if (card.kind === 'mcn-link-card') return { en: 'shopping card', zh: '商品卡片' };
  if (card.kind === 'ad-link-card') return { en: 'advertisement card', zh: '推广卡片' };
  return { en: 'card', zh: '卡片' };
}

export const excerpt = (words: string) => shorten(oneLine(words.slice(0, 200)), 30);

/** Names the things in a node that are more than words, such as `picture “猫”`. */
export function featuresOf(node: Block | Inline): Phrase[] {
  const named = (en: string, zh: string, label = ''): Phrase =>
    label ? { en: `${en} “${excerpt(label)}”`, zh: `${zh}“${excerpt(label)}”` } : { en, zh };
  switch (node.type) {
    case 'picture':
      return [named('picture', '图片'), ...(node.caption ? [named('caption', '图注', node.caption)] : [])];
    case 'card':
      return [named(cardName(node).en, cardName(node).zh, node.title || node.href)];
    case 'reference':
      return [named('reference', '参考文献', node.text || node.url)];
    case 'math':
    case 'formula':
      return [named('formula', '公式', texOnOneLine(node.tex))];
    case 'table':
      return [named('table', '表格')];
    case 'code':
      return [
        named('code block', '代码块'),
        ...(node.language ? [named('code language', '代码语言', node.language)] : []),
      ];
    case 'text':
      if (node.link?.kind === 'member_mention') return [named('mention', '提及', node.text)];
      return node.link ? [named('link', '链接', node.link.href)] : [];
    default:
      return [];
  }
}

/** The features of `before` that `after` has fewer of. */
export function missingFeatures(before: Block[], after: Block[]): Phrase[] {
  const left = new Map<string, number>();
  for (const { en } of nodesOf(after).flatMap(featuresOf)) left.set(en, (left.get(en) ?? 0) + 1);
  return nodesOf(before)
    .flatMap(featuresOf)
    .filter(({ en }) => {
      const count = left.get(en) ?? 0;
      left.set(en, count - 1);
      return count <= 0;
    });
}
