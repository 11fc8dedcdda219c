import * as vscode from 'vscode';
import { looksBound, MAX_HEAD_LINES } from './recognise.ts';

/** Leaves out read-only views, such as the left side of a diff. */
export const isEditableMarkdown = ({ languageId, isUntitled, uri }: vscode.TextDocument) =>
  languageId === 'markdown' && (isUntitled || vscode.workspace.fs.isWritableFileSystem(uri.scheme) === true);

export const isAnswerFile = (document: vscode.TextDocument) =>
  isEditableMarkdown(document) && looksBound(document.getText(new vscode.Range(0, 0, MAX_HEAD_LINES, 0)));
