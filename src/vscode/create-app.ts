import * as vscode from 'vscode';
import { setLanguage } from '../model/language.ts';
import type { Status } from '../model/status.ts';
import type { App } from './app.ts';
import { Connection, editorSettings } from './connection.ts';
import { showFailure } from './show-failure.ts';

/** Long enough to stay out of the editor's start, short enough to own the browser before an agent does. */
const CONNECT_AFTER_MS = 300;

function applyLanguage(): void {
  const chosen = vscode.workspace.getConfiguration('zhihu').get<string>('language', 'auto');
  setLanguage(chosen === 'auto' ? vscode.env.language : chosen);
}

/** Both keys are false while the login is not known. */
function setContextKeys({ login }: Status): void {
  void vscode.commands.executeCommand('setContext', 'zhihu.signedIn', login === 'signed_in');
  void vscode.commands.executeCommand('setContext', 'zhihu.signedOut', login === 'signed_out');
}

export function createApp(context: vscode.ExtensionContext): { app: App; close: () => Promise<void> } {
  applyLanguage();
  const log = vscode.window.createOutputChannel('Zhihu', { log: true });
  const statusChanged = new vscode.EventEmitter<Status>();
  const libraryChanged = new vscode.EventEmitter<void>();
  let status: Status = { login: 'unknown', account: null, waiting_until: null, hold: null };

  const connection = new Connection(log, (heard) => {
    if (heard.login !== status.login) setContextKeys(heard);
    status = heard;
    statusChanged.fire(heard);
  });
  // Connecting starts no browser and sends no request. A bad setting is shown by the first use that meets it.
  const connectQuietly = () => void connection.get().catch((error) => log.warn(String(error)));
  const firstConnection = setTimeout(connectQuietly, CONNECT_AFTER_MS);

  context.subscriptions.push(
    statusChanged,
    libraryChanged,
    vscode.workspace.onDidChangeConfiguration((change) => {
      applyLanguage();
      if (change.affectsConfiguration('zhihu') || change.affectsConfiguration('http')) connectQuietly();
    }),
  );

  const app: App = {
    context,
    log,
    settings: editorSettings,
    zhihu: () => connection.get(),
    status: () => status,
    onStatus: statusChanged.event,
    libraryChanged,
    showFailure: (error) => showFailure(error, log),
    command(id, run) {
      const guarded = async (...args: unknown[]) => {
        try {
          return await run(...args);
        } catch (error) {
          return app.showFailure(error);
        }
      };
      context.subscriptions.push(vscode.commands.registerCommand(id, guarded));
    },
  };

  // The log outlives the subscriptions, because the owner still writes to it while it leaves.
  const close = async () => {
    clearTimeout(firstConnection);
    await connection.close();
    log.dispose();
  };
  return { app, close };
}
