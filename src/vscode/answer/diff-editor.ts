import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import { mapPictures } from '../../richtext/pictures.ts';
import { pictureId } from '../../richtext/fingerprint.ts';
import type { AnswerFile } from './answer-file.ts';
import { frontMatterText } from './front-matter.ts';
import { chosenText, editable, type Held } from './held.ts';
import { editorOf } from './scroll-sync.ts';

const SCHEME = 'zhihu-answer';

const texts = new Map<string, string>();
let opened = 0;

function serve({ app }: AnswerFile): void {
  app.context.subscriptions.push(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ path }) => texts.get(path),
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => uri.scheme === SCHEME && texts.delete(uri.path)),
  );
}

/** Zhihu's text on the left, read-only, and the buffer on the right. Front matter and uploaded pictures are no change. */
export async function openDiffEditor(file: AnswerFile, held: Held): Promise<void> {
  const { document, pictures, state } = file;
  if (opened++ === 0) serve(file);
  const { side, tree } = chosenText(held, state.against);
  const localOf = new Map([...pictures.uploaded].map(([src, address]) => [pictureId(address), src]));
  const { markdown } = editable(mapPictures(tree, (src) => localOf.get(pictureId(src)) ?? src));
  const left = vscode.Uri.from({ scheme: SCHEME, path: `/${opened}/zhihu.md` });
  texts.set(left.path, `${frontMatterText(document.getText())}\n${markdown}`);
  const title =
    side === 'draft'
      ? t('Draft on Zhihu ↔ This file', '知乎上的草稿 ↔ 本文件')
      : t('Published on Zhihu ↔ This file', '知乎上已发布 ↔ 本文件');
  const viewColumn = editorOf(document)?.viewColumn ?? vscode.ViewColumn.One;
  await vscode.commands.executeCommand('vscode.diff', left, document.uri, title, { viewColumn });
}
