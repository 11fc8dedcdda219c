import * as vscode from 'vscode';
import type { Call } from '../../model/call.ts';
import { toFailure } from '../../model/error.ts';
import { say, t } from '../../model/language.ts';
import { pageUrl } from '../../model/link.ts';
import { withoutLinks } from '../plain-text.ts';
import type { AnswerFile } from './answer-file.ts';
import { failureBanner } from './banners.ts';
import { linkOf, questionLink } from './binding.ts';
import type { Desk } from './desk.ts';
import { type Held, pull } from './held.ts';
import { soundBinding } from './reading.ts';

export const readingZhihu = () => t('Reading what Zhihu holds', '正在读取知乎上的内容');

/** The person may have moved on, or closed the page, during a long write. */
async function tellIfHidden(desk: Desk, file: AnswerFile): Promise<void> {
  const { banner } = file.state;
  if (!banner || desk.isOnShow(file)) return;
  const message = withoutLinks([banner.title, ...banner.lines].join(' · '));
  const buttons = file.document.isClosed ? [] : [t('Show', '查看')];
  const chosen = await (banner.tone === 'warning'
    ? vscode.window.showWarningMessage(message, ...buttons)
    : vscode.window.showInformationMessage(message, ...buttons));
  if (chosen) await desk.open(file);
}

/** Runs one job at a time on a file. The page shows its progress and failure, and can cancel it. */
export async function work(desk: Desk, file: AnswerFile, job: (call: Call) => Promise<void>): Promise<void> {
  if (file.state.busy) return;
  const stop = new AbortController();
  const before = file.state.banner;
  const report = (message: string) => file.update({ busy: { message: `${message}…`, stop } });
  const onProgress: Call['onProgress'] = ({ message, done, total }) =>
    report(say(message) + (done !== undefined && total ? ` (${done}/${total})` : ''));
  report(readingZhihu());
  try {
    const options = { location: vscode.ProgressLocation.Window, title: t('Zhihu answer', '知乎回答') };
    await vscode.window.withProgress(options, () => job({ signal: stop.signal, onProgress }));
  } catch (error) {
    const failure = toFailure(error);
    const { binding } = file.shown;
    desk.app.log.error(`${failure.error}: ${failure.message}`);
    file.update({ banner: failureBanner(failure, binding && pageUrl(questionLink(binding))) });
  }
  file.update({ busy: undefined, frozen: undefined });
  if (file.state.banner !== before) tellIfHidden(desk, file).catch((error) => desk.app.showFailure(error));
}

/** Reads Zhihu's texts afresh, for the Changes tab and the diff editor. */
export async function readHeld(file: AnswerFile, call: Call): Promise<Held> {
  const held = await pull(file.app, linkOf(soundBinding(file.shown)), call);
  await file.pictures.findUploads(file.app);
  file.update({ held });
  return held;
}
