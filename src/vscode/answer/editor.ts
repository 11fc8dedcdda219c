import * as vscode from 'vscode';
import * as z from 'zod/mini';
import { type Action, savedSchema } from '../../../webview/answer/messages.ts';
import type { App } from '../app.ts';
import { actions, onMessage } from './actions.ts';
import { Desk } from './desk.ts';

let desk: Desk | undefined;

export const deskOf = (app: App) => (desk ??= new Desk(app, onMessage));

export const follow = (app: App, document: vscode.TextDocument) => deskOf(app).follow(document);

/** Shows the active answer file's page, and then does what one of its buttons does. */
export async function runOnActive(app: App, action?: Action): Promise<void> {
  const desk = deskOf(app);
  const file = desk.active();
  if (!file) return vscode.commands.executeCommand('zhihu.writeAnswer');
  desk.reveal(file);
  if (action) await actions[action](desk, file);
}

/** Brings the page back after a reload. */
export async function restore(app: App, panel: vscode.WebviewPanel, state: unknown): Promise<void> {
  try {
    const document = await vscode.workspace.openTextDocument(
      vscode.Uri.parse(z.parse(savedSchema, state).file),
    );
    deskOf(app).adopt(panel, deskOf(app).fileOf(document));
  } catch {
    panel.dispose();
  }
}
