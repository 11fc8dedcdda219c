import * as vscode from 'vscode';
import { signalOf } from '../app.ts';

/** Runs `work` under a progress notification with a Cancel button. */
export const cancellably = async <Result>(title: string, work: (signal: AbortSignal) => Promise<Result>) =>
  vscode.window.withProgress(
    { title, location: vscode.ProgressLocation.Notification, cancellable: true },
    (_, token) => work(signalOf(token)),
  );
