import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import { type Binding, bindingEdit, readBinding } from './binding.ts';
import { FileFault } from './file-fault.ts';

/** The editor refuses an edit that a keystroke has overtaken. */
const MAX_ATTEMPTS = 20;

/**
 * Changes the binding in a buffer, and saves the file unless that would save the person's edits too.
 * `change` gets the binding as it is at that moment. `append` is added at the end of the text.
 */
export async function rebind(
  given: vscode.TextDocument,
  change: (now: Binding | undefined) => Binding,
  append = '',
): Promise<void> {
  const document =
    given.isClosed && !given.isUntitled ? await vscode.workspace.openTextDocument(given.uri) : given;
  for (let attempt = 0; attempt < MAX_ATTEMPTS && !document.isClosed; attempt++) {
    const [text, wasClean] = [document.getText(), !document.isDirty && !document.isUntitled];
    const { start, end, insert } = bindingEdit(text, change(readBinding(text)));
    const edit = new vscode.WorkspaceEdit();
    edit.replace(
      document.uri,
      new vscode.Range(document.positionAt(start), document.positionAt(end)),
      insert,
    );
    if (append) edit.insert(document.uri, document.positionAt(text.length), append);
    if (!(await vscode.workspace.applyEdit(edit))) continue;
    if (wasClean) await document.save();
    return;
  }
  throw new FileFault(t('The front matter could not be changed.', '无法修改文件头。'));
}

/** Changes some fields, provided that the file is still about that question. */
export const amend = (document: vscode.TextDocument, fields: Binding) =>
  rebind(document, (now) => {
    if (now?.questionId === fields.questionId) return { ...now, ...fields };
    throw new FileFault(t('The front matter no longer names this question.', '文件头已不再指向这个问题。'));
  });
