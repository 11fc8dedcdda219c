import { firstChars, lengthOf, oneLine } from '../../model/text.ts';
import { describePaper, type Paper } from './paper.ts';

const MAX_QUESTION_CHARS = 50;
const MAX_NAME_CHARS = 40;
const ABSTRACT_CHARS = 800;

const questionOn = (name: string) => `如何评价论文《${name}》？`;

export function questionDraft(paper: Paper, translatedTitle?: string): { title: string; body: string } {
  const name = oneLine(translatedTitle ?? paper.title);
  const fits = lengthOf(questionOn(name)) <= MAX_QUESTION_CHARS;
  const abstract = firstChars(oneLine(paper.abstract ?? ''), ABSTRACT_CHARS);
  return {
    title: questionOn(fits ? name : `${firstChars(name, MAX_NAME_CHARS)}…`),
    body: describePaper(paper) + (abstract && `\n\n摘要：${abstract}`),
  };
}

/** Chinese characters, and none of the kana that would make it Japanese. */
export const isChinese = (title: string) =>
  /\p{sc=Han}/u.test(title) && !/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(title);

const wrapped = /^(?:\*\*(.*)\*\*|["'“‘「『]([^"“”「」]*)["'”’」』]|《([^《》]*)》|(.*)。)$/;

function unwrap(text: string): string {
  const inner = wrapped.exec(text)?.slice(1).join('');
  return inner === undefined ? text : unwrap(inner.trim());
}

/** The title in Zhida's reply; undefined if the reply is not usable as one. */
export function translationIn(reply: string): string | undefined {
  const title = unwrap(firstChars(oneLine(reply.trim().split('\n', 1).join('')), 200));
  // A line that ends in a colon only announces the translation.
  return title && lengthOf(title) <= MAX_NAME_CHARS && !/[:：]$/.test(title) ? title : undefined;
}
