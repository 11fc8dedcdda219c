import * as vscode from 'vscode';
import type { App } from '../app.ts';
import { isAnswerFile } from './documents.ts';
import { IS_ANSWER_FILE, VIEW_TYPE } from './manifest.ts';

const loadEditor = () => import('./editor.ts');
const loadOpening = () => import('./open.ts');

export function register(app: App): void {
  app.command('zhihu.writeAnswer', async (target) => (await loadOpening()).writeAnswer(app, target));
  app.command('zhihu.editAnswer', async (target) => (await loadOpening()).editAnswer(app, target));
  app.command('zhihu.restoreBackup', async () => (await import('./restore.ts')).restoreBackup(app));
  app.command('zhihu.copyForZhihu', async () => (await import('./copy.ts')).copyForZhihu(app));
  app.command('zhihu.answer.preview', async () => (await loadEditor()).runOnActive(app));
  for (const action of ['openDiff', 'saveDraft', 'publish'] as const)
    app.command(`zhihu.answer.${action}`, async () => (await loadEditor()).runOnActive(app, action));

  let current: vscode.TextDocument | undefined;
  function lookAtActiveEditor() {
    const document = vscode.window.activeTextEditor?.document;
    const found = document && isAnswerFile(document) ? document : undefined;
    if (found === current) return;
    current = found;
    void vscode.commands.executeCommand('setContext', IS_ANSWER_FILE, found !== undefined);
    if (found) void loadEditor().then(({ follow }) => follow(app, found));
  }
  const firstLook = setTimeout(lookAtActiveEditor, 300);

  app.context.subscriptions.push(
    { dispose: () => clearTimeout(firstLook) },
    vscode.window.onDidChangeActiveTextEditor(lookAtActiveEditor),
    vscode.workspace.onDidChangeTextDocument(lookAtActiveEditor),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (panel, state) => (await loadEditor()).restore(app, panel, state),
    }),
  );
}
