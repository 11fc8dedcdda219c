import * as vscode from 'vscode';
import type { Call } from '../../model/call.ts';
import { hasCode, messageOf, toFailure } from '../../model/error.ts';
import { t } from '../../model/language.ts';
import { pageUrl } from '../../model/link.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import type { Change, Written } from '../../service/api/writing.ts';
import { guardQuota } from '../../service/writing/guards.ts';
import { fingerprint } from '../../service/writing/texts.ts';
import { parseContentLink } from '../../site/links.ts';
import { prepareText } from '../../tools/writing/prepare.ts';
import type { AnswerFile } from './answer-file.ts';
import { doneBanner, type Standoff, standoffBanner, unverifiedBanner } from './banners.ts';
import { amend } from './bind.ts';
import { type Binding, linkOf, questionLink } from './binding.ts';
import { confirm, type Preview } from './confirm.ts';
import { type Held, sidesOf } from './held.ts';
import { type Reading, soundBinding } from './reading.ts';
import { checkSendable } from './sendable.ts';
import { heldOf } from './view.ts';
import { readHeld } from './work.ts';

const typedSince = (file: AnswerFile, sent: Reading) => file.reading.body.trim() !== sent.body.trim();

/** Puts what is about to be confirmed behind the dialog: the changes for an edit, else the whole text. */
async function showPreview(
  file: AnswerFile,
  binding: Binding,
  { question, current_html, revision }: Preview,
) {
  const known = heldOf(file);
  const held: Held = {
    binding: { ...binding, title: question.title ?? binding.title, revision: revision ?? undefined },
    detailHtml: question.detail_html ?? undefined,
    answer: current_html ? fromHtml(current_html) : undefined,
    draft: known?.binding.revision === revision ? known.draft : undefined,
  };
  await file.pictures.findUploads(file.app);
  file.update({ held, against: 'answer', tab: binding.answerId ? 'changes' : 'preview' });
}

/** Undefined when the person says no. */
async function publish(
  file: AnswerFile,
  sent: Reading,
  change: Change,
  call: Call,
): Promise<Written | undefined> {
  const zhihu = await file.app.zhihu();
  const preview = await zhihu.previewWrite(change, call);
  if (preview.landed) return preview.landed;
  guardQuota(await zhihu.writeQuota({}, call));
  await showPreview(file, soundBinding(sent), preview);
  call.onProgress?.({ message: { en: 'Waiting for your decision', zh: '等待你确认' } });
  const circumstances = {
    name: vscode.workspace.asRelativePath(file.document.uri),
    warnings: file.warningsOf(sent).length,
    typedOn: typedSince(file, sent),
  };
  if (!(await confirm(change, preview, circumstances))) return undefined;
  call.onProgress?.({ message: { en: 'Opening Zhihu', zh: '正在打开知乎' } });
  const confirmed = { ...change, base_revision: preview.revision ?? undefined };
  return change.link.type === 'answer' ? zhihu.submitEdit(confirmed, call) : zhihu.publish(confirmed, call);
}

async function settle(file: AnswerFile, sent: Reading, written: Written): Promise<void> {
  const { questionId, title, answerId } = soundBinding(sent);
  const banner = doneBanner(written, typedSince(file, sent));
  try {
    await amend(file.document, {
      questionId,
      title: written.question_title ?? title,
      answerId: written.answer_url ? parseContentLink(written.answer_url).id : answerId,
      revision: written.revision ?? undefined,
    });
  } catch (error) {
    banner.tone = 'warning';
    banner.lines.push(
      t(`The file was not updated. ${messageOf(error)}`, `文件未能更新。${messageOf(error)}`),
    );
  }
  file.update({ banner, held: undefined, against: undefined, tab: 'preview' });
}

/** Opens the diff on the text that stands in the way. */
export function showStandoff(file: AnswerFile, code: Standoff, held: Held, known?: Held): void {
  const isSameAnswer = known?.answer && held.answer && fingerprint(known.answer) === fingerprint(held.answer);
  const against = code === 'DRAFT_EXISTS' || isSameAnswer ? 'draft' : 'answer';
  file.update({ held, against, tab: 'changes', banner: standoffBanner(code, held) });
}

async function recover(file: AnswerFile, binding: Binding, error: unknown, call: Call): Promise<void> {
  if (hasCode(error, 'WRITE_UNVERIFIED')) {
    const unfinished = await (await file.app.zhihu()).unfinishedWrite({ question_id: binding.questionId });
    const banner = unverifiedBanner(toFailure(error), unfinished, pageUrl(questionLink(binding)));
    return file.update({ banner, held: undefined, tab: 'preview' });
  }
  const code = (['CONFLICT', 'DRAFT_EXISTS', 'ALREADY_ANSWERED'] as const).find((each) =>
    hasCode(error, each),
  );
  if (!code) throw error;
  const known = heldOf(file);
  const held = await readHeld(file, call);
  if (sidesOf(held).length === 0) throw error;
  showStandoff(file, code, held, known);
}

/** Sends the text and pictures as they are now, whatever is typed from here on. */
export async function send(file: AnswerFile, as: 'draft' | 'public', call: Call): Promise<void> {
  const sent = file.reading;
  file.update({ frozen: sent, banner: undefined });
  const binding = soundBinding(sent);
  const { plain } = file.state;
  await checkSendable(sent.tree, file.pictures);
  const { text } = await prepareText(sent.body, 'markdown', file.pictures);
  const { disclaimer, revision: base_revision } = binding;
  const change: Change = { link: linkOf(binding), text, mode: 'replace', plain, disclaimer, base_revision };
  try {
    const written = await (as === 'draft'
      ? (await file.app.zhihu()).saveDraft(change, call)
      : publish(file, sent, change, call));
    if (written) await settle(file, sent, written);
  } catch (error) {
    await recover(file, binding, error, call);
  }
}
