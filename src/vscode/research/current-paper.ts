import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import { paperAt, paperTitled } from '../../open-platform/paper/current.ts';
import { MAX_TITLE_CHARS, type Paper } from '../../open-platform/paper/paper.ts';

/** With the reader in front, the paper is the one still showing beside it. */
function paperEditor(): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  // An output channel or a code block in the chat is an editor too, but has no column.
  return [activeTextEditor, ...visibleTextEditors].find((editor) => editor?.viewColumn !== undefined);
}

/** The reader often covers the paper's file, so this one is offered when a title has to be typed. */
let lastPaper: Paper | undefined;

async function typedPaper(token?: vscode.CancellationToken): Promise<Paper | undefined> {
  const typed = await vscode.window.showInputBox(
    {
      title: t('Paper Title', '论文标题'),
      prompt: t('No paper was found in the editor. Type its title.', '编辑器中没有找到论文，请输入标题。'),
      value: lastPaper?.title,
      ignoreFocusOut: true,
      validateInput: (text) =>
        text.trim() && !paperTitled(text)
          ? t(`A title has at most ${MAX_TITLE_CHARS} characters.`, `标题最多 ${MAX_TITLE_CHARS} 个字符。`)
          : undefined,
    },
    token,
  );
  return typed === lastPaper?.title ? lastPaper : paperTitled(typed ?? '');
}

const paperIn = ({ document, selection }: vscode.TextEditor) =>
  paperAt({
    path: document.uri.path,
    languageId: document.languageId,
    text: document.getText(),
    offset: document.offsetAt(selection.start),
    selection: document.getText(selection),
  });

/** The paper in the editor, or else one that the user names. Undefined if they decline. */
export async function currentPaper(token?: vscode.CancellationToken): Promise<Paper | undefined> {
  const editor = paperEditor();
  const paper = (editor && (await paperIn(editor))) ?? (await typedPaper(token));
  lastPaper = paper ?? lastPaper;
  return paper;
}
