import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import { oneAtATime } from '../../model/turns.ts';
import { safeName, tagOf } from '../../tools/export/names.ts';
import type { App } from '../app.ts';
import { filesAt } from '../export/files.ts';
import { type Binding, newAnswerText } from './binding.ts';

const FOLDER = 'zhihu-answers';

const keyOf = (questionId: string) => `question-${questionId}`;

export const backupKey = (savedAt: string) => `backup-${savedAt.slice(0, 19).replace(/[-:]/g, '')}`;
export const isBackup = ({ path }: vscode.Uri) => /\(backup-\d{8}T\d{6}\)(?: \d+)?\.md$/.test(path);

/** A real folder even with no workspace, so that a pasted picture has somewhere to land. */
async function answersFolder(app: App): Promise<vscode.Uri> {
  const workspace = vscode.workspace.workspaceFolders?.find(({ uri }) =>
    vscode.workspace.fs.isWritableFileSystem(uri.scheme),
  );
  return workspace
    ? vscode.Uri.joinPath(workspace.uri, FOLDER)
    : vscode.Uri.joinPath(vscode.Uri.file((await app.settings()).home), 'answers');
}

/** The files that earlier pulls of this question made. */
export async function findFiles(app: App, questionId: string): Promise<vscode.TextDocument[]> {
  const folder = await answersFolder(app);
  const names = (await filesAt(folder).list([])).filter((name) =>
    name.replace(/ \d+\.md$/, '.md').endsWith(`${tagOf(keyOf(questionId))}.md`),
  );
  return Promise.all(
    names.map(async (name) => vscode.workspace.openTextDocument(vscode.Uri.joinPath(folder, name))),
  );
}

async function create(app: App, binding: Binding, body: string, key: string): Promise<vscode.TextDocument> {
  const folder = await answersFolder(app);
  // A buffer can outlive its file.
  const open = vscode.workspace.textDocuments.map(({ uri }) => uri.path.split('/').at(-1) ?? '');
  const taken = new Set([...(await filesAt(folder).list([])), ...open].map((name) => name.toLowerCase()));
  const stem = safeName(binding.title ?? t('Answer', '回答'), key);
  let name = `${stem}.md`;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} ${number}.md`;
  const uri = vscode.Uri.joinPath(folder, name);
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(newAnswerText(binding, body)));
  return vscode.workspace.openTextDocument(uri, { encoding: 'utf8' });
}

const inTurn = oneAtATime();

/** Makes an answer file under a name that no file or buffer has. One at a time, so that two never choose the same. */
export function createFile(app: App, binding: Binding, body: string, key = keyOf(binding.questionId)) {
  return inTurn(() => create(app, binding, body, key));
}
