import { ZhihuError } from '../../model/error.ts';
import type { Standing } from '../../site/writing/standing.ts';
import type { Change, Quota } from '../api/writing.ts';
import { answerPart, draftPart, type Held, parseRevision, pendingDraft } from './held.ts';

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

export const draftExists = () =>
  new ZhihuError(
    'DRAFT_EXISTS',
    'Zhihu holds a draft of yours for this question, which this write would replace.',
  );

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
  if (!base.draft) throw draftExists();
  throw new ZhihuError('CONFLICT', 'The draft has changed on Zhihu since base_revision.', {
    hint: 'Read it again with zhihu_get_draft, and pass the new revision as base_revision.',
  });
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
