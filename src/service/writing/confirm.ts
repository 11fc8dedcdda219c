import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from '../../model/call.ts';
import { ignore } from '../../model/waiting.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import type { PublishReply } from '../../site/writing/replies.ts';
import type { Entry } from '../../store/journal.ts';
import type { Written } from '../api/writing.ts';
import { differs, unconfirmed } from './failures.ts';
import type { Held } from './held.ts';
import { resultOf, type Survey, type WritingParts } from './survey.ts';
import { fingerprint } from './texts.ts';
import { changedSettings, textDifferences } from './verify.ts';

const READ_AGAIN_MS = 2000;

/** Finds out by reading what the click did. `reply` is undefined where Zhihu gave none. */
export async function confirm(
  { reader, journal }: WritingParts,
  { plan, held, history, whole, uploads }: Survey,
  entry: Entry,
  reply: (PublishReply & { accepted: true }) | undefined,
  call: Call,
): Promise<Written> {
  const meant = fromHtml(entry.meant);
  const question_id = held.question.id;
  const id = held.answer?.id ?? reply?.answerId;
  // Where only the disclaimer changes, the text cannot tell.
  const isSameText = held.answer !== null && fingerprint(held.answer.tree) === fingerprint(meant);
  const hasLanded = ({ answer }: Held) =>
    answer && (isSameText ? reply : answer.print !== entry.answer_before);
  const read = async (): Promise<Held> =>
    id
      ? { ...(await reader.answer({ type: 'answer', id, question_id }, call)), draft: null }
      : reader.held({ type: 'question', id: question_id }, call);

  const first = await read().catch(ignore);
  const now = first && hasLanded(first) ? first : await sleep(READ_AGAIN_MS).then(read);
  const { answer } = now;
  if (!answer || !hasLanded(now)) throw unconfirmed(entry, 'Zhihu does not show the new text yet.');

  const differences = textDifferences(meant, answer);
  journal.note(entry, { answer_id: answer.id, differences });
  if (differences.length > 0) throw differs(entry);
  journal.note(entry, { step: 'landed', answer_after: answer.print });
  uploads.follow(whole, answer.tree);
  const settings = { ...history.settings, ...(plan.disclaimer && { disclaimer_type: plan.disclaimer }) };
  const notices = changedSettings(settings, answer.settings);
  return resultOf(plan, { ...now, question: held.question }, entry.backup_path, notices);
}
