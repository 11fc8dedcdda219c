import type * as vscode from 'vscode';
import type { Body, Frame } from '../../../webview/answer/messages.ts';
import { say, t } from '../../model/language.ts';
import { mapPictures } from '../../richtext/pictures.ts';
import { plainEquivalent } from '../../richtext/plain.ts';
import { type SafeHtmlOptions, toSafeHtml } from '../../richtext/to-safe-html.ts';
import { countChars } from '../../richtext/to-text.ts';
import { preferences } from '../reader/preferences.ts';
import type { AnswerFile } from './answer-file.ts';
import { changesBetween, chosenText, type Held, sidesOf } from './held.ts';
import { faultOf } from './reading.ts';

const stopping = () =>
  t("Cancelling, unless Zhihu's button was already clicked…", '正在取消；若已点击知乎的按钮，则会等待结果…');

const LINE = / data-line="(\d+)"/g;
const withoutLines = (html: string) => html.replace(LINE, ' data-line');

/** What was read for another question, before the front matter was changed, does not count. */
export function heldOf({ state: { held }, shown }: AnswerFile): Held | undefined {
  return held?.binding.questionId === shown.binding?.questionId ? held : undefined;
}

function htmlOptions({ pictures }: AnswerFile, webview: vscode.Webview): SafeHtmlOptions {
  const localOf = new Map([...pictures.uploaded].map(([src, address]) => [address, src]));
  return {
    pictures: !preferences().discreet,
    resolvePicture(src) {
      if (/^data:image\/(?:png|jpeg|gif|webp);/i.test(src)) return src;
      const uri = pictures.uriOf(localOf.get(src) ?? src);
      return uri && webview.asWebviewUri(uri).toString();
    },
  };
}

function bodyOf(file: AnswerFile, options: SafeHtmlOptions): Body {
  const { state, shown, pictures } = file;
  const tree = state.plain ? plainEquivalent(shown.tree) : shown.tree;
  if (state.tab === 'preview') {
    const html = toSafeHtml(tree, options);
    const lines = [...html.matchAll(LINE)].map(([, line]) => Number(line));
    return { type: 'preview', html: withoutLines(html), lines };
  }
  const held = heldOf(file);
  if (!held) return { type: 'unread' };
  const theirs = chosenText(held, state.against);
  const mine = mapPictures(tree, (src) => pictures.uploaded.get(src) ?? src);
  const { changed, rows, lost } = changesBetween(theirs.tree, mine, options);
  return {
    type: 'changes',
    sides: sidesOf(held),
    against: theirs.side,
    changed,
    rows: rows.map((row) => ({ ...row, after: withoutLines(row.after) })),
    lost: lost.map(say),
  };
}

export function viewOf(file: AnswerFile, webview: vscode.Webview): { frame: Frame; body: Body } {
  const { state, shown, document } = file;
  const { binding } = shown;
  const held = heldOf(file);
  const frame: Frame = {
    file: document.uri.toString(),
    fontSize: preferences().fontSize,
    title: held?.binding.title ?? binding?.title ?? `${t('Question', '问题')} ${binding?.questionId ?? ''}`,
    detailHtml: (binding && file.details.get(binding.questionId)) ?? '',
    isEdit: binding?.answerId !== undefined,
    disclaimer: binding?.disclaimer,
    fault: faultOf(shown)?.message,
    tab: state.tab,
    plain: state.plain,
    chars: countChars(shown.tree),
    warnings: file.warningsOf(shown).length,
    busy: state.busy?.stop.signal.aborted ? stopping() : state.busy?.message,
    banner: state.banner,
  };
  return { frame, body: bodyOf(file, htmlOptions(file, webview)) };
}
