import { fromHtml } from '../../richtext/from-html.ts';
import type { Tree } from '../../richtext/tree.ts';
import type { AnswerSettings } from '../../site/writing/replies.ts';
import type { Question } from '../api/writing.ts';
import { digest, fingerprint } from './texts.ts';

export interface StoredText {
  html: string;
  tree: Tree;
  print: string;
  settings: AnswerSettings;
}

export interface MyAnswer extends StoredText {
  id: string;
  url: string;
}

/** What Zhihu holds of mine under one question, as just read. */
export interface Held {
  account: string | null;
  question: Question;
  answer: MyAnswer | null;
  /** Null also for a draft with nothing in it. */
  draft: StoredText | null;
}

/** `printed` is the form that every layer gives, where `html` is not. */
export function storedText(html: string, settings: AnswerSettings, printed = html): StoredText {
  const tree = fromHtml(html);
  return { html, tree, settings, print: fingerprint(printed === html ? tree : fromHtml(printed)) };
}

/** Opening an answer's editor can save the answer itself as a draft. That is no unsubmitted work. */
export const pendingDraft = ({ answer, draft }: Held) =>
  draft && !(answer && [answer.print, fingerprint(answer.tree)].includes(draft.print)) ? draft : null;

/** A revision has a part for the answer and a part for the draft, so that each can be checked alone. */
export const answerPart = ({ id, print }: MyAnswer) => `a${digest(id + print).slice(0, 12)}`;
export const draftPart = (questionId: string, { print }: StoredText) =>
  `d${digest(questionId + print).slice(0, 12)}`;

export const revisionOf = ({ question, answer, draft }: Held): string | null =>
  [answer && answerPart(answer), draft && draftPart(question.id, draft)].filter(Boolean).join('.') || null;

export function parseRevision(revision = '') {
  const parts = revision.trim().split('.');
  const part = (mark: string) => parts.find((each) => each.startsWith(mark) && /^.[\da-f]{12}$/.test(each));
  return { given: revision.trim() !== '', answer: part('a'), draft: part('d') };
}
