import type { Phrase } from '../../model/language.ts';
import { differences } from '../../richtext/compare.ts';
import type { Tree } from '../../richtext/tree.ts';
import type { AnswerSettings } from '../../site/writing/replies.ts';
import type { StoredText } from './held.ts';

const settingNames = {
  comment_permission: { en: 'Who may comment', zh: '评论权限' },
  reshipment_settings: { en: 'Whether it may be reprinted', zh: '转载设置' },
  disclaimer_type: { en: 'The disclaimer', zh: '创作声明' },
} satisfies Record<keyof AnswerSettings, Phrase>;

/** Only a setting that Zhihu gave on both sides can be compared. */
export function changedSettings(meant: Partial<AnswerSettings>, stored: AnswerSettings): Phrase[] {
  const keys = ['comment_permission', 'reshipment_settings', 'disclaimer_type'] as const;
  return keys.flatMap((key) => {
    const [was, is, name] = [meant[key], stored[key], settingNames[key]];
    if (!was || !is || was === is) return [];
    return { en: `${name.en} is "${is}" instead of "${was}".`, zh: `${name.zh}是“${is}”，而不是“${was}”。` };
  });
}

/** How the text that Zhihu stored differs from the one that was meant. */
export function textDifferences(meant: Tree, stored: StoredText | null): Phrase[] {
  if (!stored) return [{ en: 'Zhihu did not save the text.', zh: '知乎没有保存这段内容。' }];
  return differences(meant, stored.tree);
}
