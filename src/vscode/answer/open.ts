import * as vscode from 'vscode';
import { ZhihuError } from '../../model/error.ts';
import { t } from '../../model/language.ts';
import type { WriteLink } from '../../service/api/writing.ts';
import { parseRevision } from '../../service/writing/held.ts';
import type { App } from '../app.ts';
import { withoutIcons } from '../plain-text.ts';
import { withCancellableProgress } from '../progress.ts';
import { openAsFile } from './actions.ts';
import type { AnswerFile } from './answer-file.ts';
import { askWriteLink } from './ask-link.ts';
import { existingBanner, pulledBanner, type Standoff, unansweredBanner } from './banners.ts';
import { rebind } from './bind.ts';
import type { Binding } from './binding.ts';
import type { Desk } from './desk.ts';
import { isAnswerFile, isEditableMarkdown } from './documents.ts';
import { deskOf } from './editor.ts';
import { findFiles, isBackup } from './folder.ts';
import { bodyOf } from './front-matter.ts';
import { changesBetween, chosenText, editable, type Held, pull } from './held.ts';
import { checkEncoding, readAnswerText } from './reading.ts';
import { showStandoff } from './send.ts';
import { readingZhihu } from './work.ts';

/** Why Zhihu would refuse a write from a file with this binding, as far as that can be told beforehand. */
function standoffOf(binding: Binding, held: Held): Standoff | undefined {
  const [mine, theirs] = [parseRevision(binding.revision), parseRevision(held.binding.revision)];
  if (held.answer && !binding.answerId) return 'ALREADY_ANSWERED';
  if (mine.answer && mine.answer !== theirs.answer) return 'CONFLICT';
  if (held.draft && mine.draft !== theirs.draft) return mine.draft ? 'CONFLICT' : 'DRAFT_EXISTS';
  return undefined;
}

/** The file's own text is never replaced. Where Zhihu holds another, the two are shown side by side. */
async function openExisting(desk: Desk, file: AnswerFile, held: Held, isNewlyBound = false): Promise<void> {
  const { binding, tree } = file.reading;
  const standoff = binding && standoffOf(binding, held);
  if (standoff) showStandoff(file, standoff, held);
  else {
    const theirs = chosenText(held);
    const differs = !isNewlyBound && theirs.side && changesBetween(theirs.tree, tree).changed;
    file.update(
      differs
        ? { held, against: theirs.side, tab: 'changes', banner: existingBanner() }
        : { held, banner: undefined },
    );
  }
  await desk.open(file);
}

/**
 * Of several files, one that started from what Zhihu holds now.
 * A restored backup does not count: a typo fixed there would bring the old text back.
 */
async function existingFile(desk: Desk, held: Held): Promise<AnswerFile | undefined> {
  const { questionId, revision } = held.binding;
  const pulled = await findFiles(desk.app, questionId);
  const open = vscode.workspace.textDocuments.filter((each) => isAnswerFile(each) && !isBackup(each.uri));
  const found = [...new Set([...open.toReversed(), ...pulled])]
    .map((document) => ({ document, ...readAnswerText(document.getText()) }))
    .filter(({ document, binding, fault }) =>
      binding ? binding.questionId === questionId : fault && pulled.includes(document),
    );
  const best = found.find(({ binding }) => binding && binding.revision === revision) ?? found[0];
  return best && desk.fileOf(best.document);
}

async function openHeld(desk: Desk, held: Held): Promise<AnswerFile> {
  const file = await existingFile(desk, held);
  if (!file) return openAsFile(desk, held);
  await openExisting(desk, file, held);
  return file;
}

/** An empty buffer is filled from Zhihu. One with text keeps it, and gets no right to replace Zhihu's. */
async function bindBuffer(desk: Desk, document: vscode.TextDocument, held: Held): Promise<void> {
  const file = desk.fileOf(document);
  const { questionId, title } = held.binding;
  if (bodyOf(document.getText()).trim()) {
    await rebind(document, () => ({ questionId, title }));
    return openExisting(desk, file, held, true);
  }
  const { side, tree } = chosenText(held);
  const { markdown, losses } = editable(tree);
  await rebind(document, () => held.binding, markdown);
  file.update({ held, banner: pulledBanner(held, side, losses) });
  await desk.open(file);
}

/** Undefined when the person gives up. */
async function wantsThisBuffer({ uri }: vscode.TextDocument): Promise<boolean | undefined> {
  const choices = [
    {
      label: `$(markdown) ${t('Use this file', '使用当前文件')}`,
      description: withoutIcons(vscode.workspace.asRelativePath(uri)),
      isThis: true,
    },
    { label: `$(new-file) ${t('Start a new file', '新建文件')}`, isThis: false },
  ];
  const placeHolder = t('Where to write the answer', '在哪里写回答');
  return (await vscode.window.showQuickPick(choices, { placeHolder }))?.isThis;
}

/** Any answer's link stands for its question here, since it is usually someone else's. */
const pullQuestion = (app: App, link: WriteLink) =>
  withCancellableProgress(readingZhihu(), async (signal) => {
    const id =
      link.type === 'question'
        ? link.id
        : (link.question_id ?? (await (await app.zhihu()).content({ link }, { signal })).question?.id);
    if (!id) throw new ZhihuError('PARSE_ERROR', 'Zhihu did not say which question the answer belongs to.');
    return pull(app, { type: 'question', id }, { signal });
  });

export async function writeAnswer(app: App, target: unknown): Promise<void> {
  const desk = deskOf(app);
  const active = target === undefined ? vscode.window.activeTextEditor?.document : undefined;
  const buffer = active && isEditableMarkdown(active) ? active : undefined;
  const useBuffer = buffer ? await wantsThisBuffer(buffer) : false;
  if (useBuffer === undefined) return;
  if (buffer && useBuffer && isAnswerFile(buffer)) return desk.open(desk.fileOf(buffer));
  if (buffer && useBuffer) checkEncoding(buffer.getText());

  const link = await askWriteLink(target, t('The link of the question to answer', '要回答的问题的链接'));
  if (!link) return;
  const held = await pullQuestion(app, link);
  await (buffer && useBuffer ? bindBuffer(desk, buffer, held) : openHeld(desk, held));
}

export async function editAnswer(app: App, target: unknown): Promise<void> {
  const prompt = t('The link of your answer, or of its question', '你的回答或所属问题的链接');
  const link = await askWriteLink(target, prompt);
  if (!link) return;
  const held = await withCancellableProgress(readingZhihu(), (signal) => pull(app, link, { signal }));
  const file = await openHeld(deskOf(app), held);
  if (!held.answer && !file.state.banner) file.update({ banner: unansweredBanner() });
}
