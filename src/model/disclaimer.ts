import type { Phrase } from './language.ts';

/** The values of an answer's 创作声明, as Zhihu names them. */
export const disclaimers = [
  'none',
  'ai_creation',
  'spoiler',
  'medical_advice',
  'fictional_creation',
  'contain_finance',
] as const;
export type Disclaimer = (typeof disclaimers)[number];

export const disclaimerNames: Record<Disclaimer, Phrase> = {
  none: { en: 'No disclaimer', zh: '无声明' },
  ai_creation: { en: 'Made with AI assistance', zh: '包含 AI 辅助创作' },
  spoiler: { en: 'Contains spoilers', zh: '包含剧透' },
  medical_advice: { en: 'Contains medical advice', zh: '包含医疗建议' },
  fictional_creation: { en: 'Fiction', zh: '虚构创作' },
  contain_finance: { en: 'Contains financial content', zh: '包含理财内容' },
};
