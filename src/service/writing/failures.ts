import { toFailure, ZhihuError } from '../../model/error.ts';
import { pageUrl } from '../../model/link.ts';
import type { PublishReply } from '../../site/writing/replies.ts';
import type { Entry } from '../../store/journal.ts';

const MAX_NAMED = 8;

export const finishUrl = ({ question_id, answer_id }: Entry) =>
  pageUrl(answer_id ? { type: 'answer', id: answer_id, question_id } : { type: 'question', id: question_id });

const backupNote = ({ backup_path }: Entry) => (backup_path ? ` The old text is in ${backup_path}` : '');

export function differs(entry: Entry): ZhihuError {
  const named = entry.differences.slice(0, MAX_NAMED).map(({ en }) => en);
  if (entry.step === 'clicked') {
    const message = `The published answer differs from what was sent. ${named.join(' ')}${backupNote(entry)}`;
    return new ZhihuError('WRITE_UNVERIFIED', message, { hint: `Check it at ${finishUrl(entry)}` });
  }
  const message = `Zhihu's draft differs from what was meant, so nothing was published. ${named.join(' ')}`;
  const finish = `inish on Zhihu, where the draft waits: ${finishUrl(entry)}`;
  return new ZhihuError('WRITE_UNVERIFIED', message + backupNote(entry), {
    hint: entry.plain_differs
      ? `Send a plain equivalent with plain: true (--plain), and preview it first. Or f${finish}`
      : `Change the text and try again. Or f${finish}`,
  });
}

export const unconfirmed = (entry: Entry, cause: string) =>
  new ZhihuError(
    'WRITE_UNVERIFIED',
    `Publish was clicked once, and its outcome is unknown. ${cause}${backupNote(entry)}`,
    {
      hint: `Look at ${finishUrl(entry)}, or repeat this very call later: it reads first, and never publishes twice.`,
    },
  );

export const mayHaveLanded = (entry: Entry) =>
  new ZhihuError(
    'WRITE_UNVERIFIED',
    `This append was submitted before, and the answer has changed since, so it is not sent again.${backupNote(entry)}`,
    { hint: `Look at ${finishUrl(entry)}, and put it right with a replace.` },
  );

export const refusedByZhihu = ({ alreadyAnswered, reason }: PublishReply & { accepted: false }) =>
  new ZhihuError(
    alreadyAnswered ? 'ALREADY_ANSWERED' : 'SERVICE_ERROR',
    `Zhihu refused to publish: "${reason}".`,
  );

/** A failure or a cancellation after the editor was touched, and before anything became public. */
export function stoppedEarly(entry: Entry, cause: unknown): ZhihuError {
  const { ok, error, message, ...details } = toFailure(cause);
  const state = "Nothing was published, though Zhihu's draft may hold the text or a part of it.";
  return new ZhihuError(error, `${message} ${state}${backupNote(entry)}`, details);
}
