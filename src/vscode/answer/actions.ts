import * as vscode from 'vscode';
import type { Action, Side, ToHost } from '../../../webview/answer/messages.ts';
import { t } from '../../model/language.ts';
import { type Link, pageUrl } from '../../model/link.ts';
import { withCancellableProgress } from '../progress.ts';
import { destinationOf } from '../reader/destination.ts';
import type { AnswerFile } from './answer-file.ts';
import { pulledBanner } from './banners.ts';
import { amend } from './bind.ts';
import { linkOf, questionLink } from './binding.ts';
import type { Desk } from './desk.ts';
import { openDiffEditor } from './diff-editor.ts';
import { createFile } from './folder.ts';
import { chosenText, editable, type Held } from './held.ts';
import { soundBinding } from './reading.ts';
import { send } from './send.ts';
import { heldOf } from './view.ts';
import { readHeld, work } from './work.ts';

const { executeCommand } = vscode.commands;

const read = (link: Link) => executeCommand('zhihu.open', pageUrl(link));

/** Opens one of Zhihu's texts as a new file. */
export async function openAsFile(desk: Desk, held: Held, wanted?: Side): Promise<AnswerFile> {
  const { side, tree } = chosenText(held, wanted);
  const { markdown, losses } = editable(tree);
  const document = await createFile(desk.app, held.binding, markdown);
  const file = desk.fileOf(document);
  file.update({ held, against: side, banner: pulledBanner(held, side, losses) });
  const start = document.positionAt(document.getText().length - markdown.length);
  await desk.open(file, new vscode.Range(start, start));
  return file;
}

const refresh = (desk: Desk, file: AnswerFile) =>
  work(desk, file, async (call) => void (await readHeld(file, call)));

/** Runs `use` on Zhihu's texts, which are read first if they have not been. */
const withHeld =
  (use: (desk: Desk, file: AnswerFile, held: Held) => Promise<unknown>) =>
  async (desk: Desk, file: AnswerFile) => {
    if (!heldOf(file)) await refresh(desk, file);
    const held = heldOf(file);
    if (held) await use(desk, file, held);
  };

export const actions: Record<Action, (desk: Desk, file: AnswerFile) => unknown> = {
  saveDraft: (desk, file) => work(desk, file, (call) => send(file, 'draft', call)),
  publish: (desk, file) => work(desk, file, (call) => send(file, 'public', call)),
  cancel(_, file) {
    file.state.busy?.stop.abort();
    file.update({});
  },
  refresh,
  openDiff: withHeld((_, file, held) => openDiffEditor(file, held)),
  openTheirs: withHeld((desk, file, held) => openAsFile(desk, held, file.state.against)),
  /** Only the texts that are on show are given up: a later change on Zhihu is a conflict again. */
  async keepMine(_, file) {
    const held = heldOf(file);
    if (!held) return;
    const { disclaimer, ...fields } = held.binding;
    await amend(file.document, fields);
    file.update({ banner: undefined });
  },
  openQuestion: (_, file) => read(questionLink(soundBinding(file.shown))),
  openAnswer: (_, file) => read(linkOf(soundBinding(file.shown))),
  usePlain: (_, file) => file.update({ plain: true, tab: 'preview', banner: undefined }),
  useOriginal: (_, file) => file.state.busy ?? file.update({ plain: false }),
  async finishOnZhihu({ app }, { state }) {
    const url = state.banner?.finishUrl;
    if (!url) return;
    await withCancellableProgress(t('Opening Zhihu', '正在打开知乎'), async (signal) =>
      (await app.zhihu()).showPage({ url }, { signal }),
    );
  },
  restoreBackup: () => executeCommand('zhihu.restoreBackup'),
  showProblems: () => executeCommand('workbench.actions.view.problems'),
  remedy: (_, { state }) => state.banner?.command && executeCommand(state.banner.command),
  dismiss: (_, file) => file.update({ banner: undefined }),
};

export function onMessage(desk: Desk, file: AnswerFile, message: ToHost): unknown {
  switch (message.type) {
    case 'action':
      return actions[message.action](desk, file);
    case 'tab':
      file.update({ tab: message.tab });
      return message.tab === 'changes' && !heldOf(file) && !file.shown.fault && refresh(desk, file);
    case 'against':
      return file.update({ against: message.side });
    case 'disclaimer':
      return amend(file.document, {
        questionId: soundBinding(file.reading).questionId,
        disclaimer: message.disclaimer,
      });
    case 'link': {
      const destination = destinationOf(message.href);
      if (destination instanceof URL) return vscode.env.openExternal(vscode.Uri.parse(destination.href));
      return destination && read(destination);
    }
  }
}
