import type { Phrase } from '../model/language.ts';
import { isVideo, type Card } from './tree.ts';

export function cardName(card: Card): Phrase {
  if (isVideo(card)) return { en: 'video', zh: '视频' };
  if (card.kind === 'mcn-link-card') return { en: 'shopping card', zh: '商品卡片' };
  if (card.kind === 'ad-link-card') return { en: 'advertisement card', zh: '推广卡片' };
  return { en: 'card', zh: '卡片' };
}
