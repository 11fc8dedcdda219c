import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import { withoutIcons } from '../plain-text.ts';

const LAST_FOLDER = 'export.lastFolder';

export interface Choices {
  comments: boolean;
  folder: vscode.Uri;
}

const step = (number: number, placeHolder: string) => ({
  title: `${t('Export to Markdown', '导出为 Markdown')} (${number}/2)`,
  placeHolder,
});

async function askComments(): Promise<boolean | undefined> {
  const options = [
    { label: `$(file-media) ${t('Text and pictures', '正文和图片')}`, comments: false },
    {
      label: `$(comment-discussion) ${t('Text, pictures and top comments', '正文、图片和热门评论')}`,
      description: t('slower', '较慢'),
      comments: true,
    },
  ];
  return (await vscode.window.showQuickPick(options, step(1, t('What to save', '要保存的内容'))))?.comments;
}

async function askFolder(memory: vscode.Memento): Promise<vscode.Uri | undefined> {
  const last = memory.get(LAST_FOLDER);
  const suggested = [
    ...(typeof last === 'string' ? [vscode.Uri.parse(last)] : []),
    ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => vscode.Uri.joinPath(uri, 'zhihu')),
  ];
  const known = [...new Map(suggested.map((uri) => [uri.toString(), uri])).values()].map((uri) => ({
    label: `$(folder) ${withoutIcons(vscode.workspace.asRelativePath(uri, true))}`,
    description: uri.toString() === last ? t('last used', '上次使用') : undefined,
    uri,
  }));
  const browse = { label: `$(folder-opened) ${t('Choose a folder…', '选择文件夹…')}`, uri: undefined };
  const picked =
    known.length > 0
      ? await vscode.window.showQuickPick([...known, browse], step(2, t('Where to save', '保存位置')))
      : browse;
  if (picked !== browse) return picked?.uri;
  const openLabel = t('Export Here', '导出到此处');
  return (
    await vscode.window.showOpenDialog({ canSelectFolders: true, canSelectFiles: false, openLabel })
  )?.[0];
}

export async function askChoices(memory: vscode.Memento): Promise<Choices | undefined> {
  const comments = await askComments();
  if (comments === undefined) return undefined;
  const folder = await askFolder(memory);
  if (!folder) return undefined;
  await memory.update(LAST_FOLDER, folder.toString());
  return { comments, folder };
}
