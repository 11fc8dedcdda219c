import { ZhihuError } from '../../model/error.ts';
import type { Phrase } from '../../model/language.ts';
import type { Standing } from '../../site/writing/standing.ts';
import type { Change, Question, Quota } from '../api/writing.ts';
import { answerPart, draftPart, type Held, parseRevision, pendingDraft } from './held.ts';
import type { Plan } from './plan.ts';
import { shareIn } from './texts.ts';

export function alreadyAnswered(standing: Standing['is'], url?: string): ZhihuError {
  if (standing === 'deleted') {
    const message = 'You have a deleted answer to this question, and Zhihu allows no second one.';
    return new ZhihuError('ALREADY_ANSWERED', message, {
      hint: 'Restore it on Zhihu (撤销删除), then edit it.',
    });
  }
  if (standing === 'answered') {
    return new ZhihuError(
      'ALREADY_ANSWERED',
      `You have already answered this question${url ? `: ${url}` : '.'}`,
    );
  }
  return new ZhihuError(
    'ALREADY_ANSWERED',
    "Zhihu's page does not rule out that you have answered this question.",
    {
      hint: 'Look at the question on Zhihu. Edit your answer by its own link, or finish or delete your draft there.',
    },
  );
}

export const draftExists = (question: Question) =>
  new ZhihuError('DRAFT_EXISTS', `This write would replace the draft that Zhihu holds for ${question.url}`);

/** `isLeftOver`: the draft is what a failed write of ours left behind. */
export function guardTexts({ link, base_revision }: Change, held: Held, isLeftOver: boolean): void {
  const { question, answer, draft } = held;
  if (link.type === 'question' && answer) throw alreadyAnswered('answered', answer.url);

  const base = parseRevision(base_revision);
  const knowsDraft = isLeftOver || (draft !== null && base.draft === draftPart(question.id, draft));
  // The revision of a draft alone speaks for the answer too, since submitting an edit uses the draft up.
  if (answer && base.given && !(base.answer ? base.answer === answerPart(answer) : knowsDraft)) {
    throw new ZhihuError('CONFLICT', 'The answer or its draft has changed on Zhihu since base_revision.');
  }
  if (knowsDraft || !pendingDraft(held)) return;
  if (!base.draft) throw draftExists(question);
  throw new ZhihuError('CONFLICT', 'The draft has changed on Zhihu since base_revision.', {
    hint: 'Read it again with zhihu_get_draft, and pass the new revision as base_revision.',
  });
}

/** Append is the default, so a new version of the whole answer is easily sent as one. Gives what else to look at. */
export function guardAppend({ appends, tree }: Plan, held: Held, isLeftOver: boolean): Phrase[] {
  const { answer } = held;
  if (!appends || !answer) return [];
  if (shareIn(answer.tree, tree) > 0.7) {
    const message = 'The text repeats most of the answer, so appending it would double the answer.';
    throw new ZhihuError('INVALID_PARAM', message, {
      hint: 'For a new version, use mode: "replace" (--replace). To append, send only the new part.',
    });
  }
  return [
    shareIn(tree, answer.tree) > 0.4 && {
      en: 'Much of the appended text is in the answer already. To correct an earlier append, replace the answer.',
      zh: '追加的内容大多已在回答中。如需修改之前追加的内容，请替换整个回答。',
    },
    !isLeftOver &&
      pendingDraft(held) !== null && {
        en: 'An append starts from the published answer. The unsubmitted edit is backed up and discarded.',
        zh: '追加以已发布的回答为基础，未提交的修改会在备份后丢弃。',
      },
  ].filter((notice) => notice !== false);
}

export function guardQuota({ left, per_hour, next_at }: Quota): void {
  if (per_hour === 0) {
    throw new ZhihuError('RATE_LIMITED', 'Writing is turned off: the limit is 0 writes an hour.', {
      hint: 'Raise ZHIHU_MCP_WRITE_MAX_PER_HOUR, or the setting zhihu.writeMaxPerHour.',
    });
  }
  if (next_at === null) return;
  const retry_after_ms = Math.max(1, next_at - Date.now());
  const cause = left === 0 ? `This hour's ${per_hour} writes are used` : 'The last write was too recent';
  const message = `${cause}. The next is allowed in ${Math.ceil(retry_after_ms / 1000)} s.`;
  throw new ZhihuError('RATE_LIMITED', message, { retry_after_ms });
}
