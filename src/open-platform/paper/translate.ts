import { LRUCache } from 'lru-cache';
import { ZhihuError } from '../../model/error.ts';
import { oneLine } from '../../model/text.ts';
import { DEFAULT_MODEL } from '../../model/zhida.ts';
import type { Access } from '../access.ts';
import { ask } from '../chat.ts';
import { translationIn } from './question-draft.ts';

const translations = new LRUCache<string, string>({ max: 100 });

/** Spends one chat, unless this title has been translated before. */
export async function translateTitle(access: Access, title: string, signal?: AbortSignal): Promise<string> {
  const content = `把下面的论文标题翻译成中文，不超过 28 个字。只输出译文。\n\n${oneLine(title)}`;
  const translation =
    translations.get(content) ??
    translationIn((await ask(access, DEFAULT_MODEL, [{ role: 'user', content }], { signal })).answer);
  if (!translation) throw new ZhihuError('SERVICE_ERROR', "Zhida's reply was not a short title.");
  translations.set(content, translation);
  return translation;
}
