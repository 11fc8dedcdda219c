import * as vscode from 'vscode';
import type { Call } from '../model/call.ts';
import type { Status } from '../model/status.ts';
import type { Zhihu } from '../owner/zhihu.ts';
import type { Settings } from '../store/settings.ts';

/** What the features share. The heavy parts load on first use, so that activation stays quick. */
export interface App {
  context: vscode.ExtensionContext;
  log: vscode.LogOutputChannel;
  settings(): Promise<Settings>;
  zhihu(): Promise<Zhihu>;
  /** The last status heard from the owner. */
  status(): Status;
  onStatus: vscode.Event<Status>;
  /** Fired by a feature that has changed the library. */
  libraryChanged: vscode.EventEmitter<void>;
  /** Registers a command. Whatever it throws is shown to the user with its next step. */
  command(id: string, run: (...args: unknown[]) => unknown): void;
  /** Shows a failure in the user's language, with a button for the next step. A cancellation shows nothing. */
  showFailure(error: unknown): Promise<void>;
}

export function signalOf(token: vscode.CancellationToken): NonNullable<Call['signal']> {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}
