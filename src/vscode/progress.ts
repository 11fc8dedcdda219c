import * as vscode from 'vscode';
import { signalOf } from './app.ts';
import { withoutLinks } from './plain-text.ts';

/** Runs `work` under a notification that shows what it reports and can cancel it. */
export const withCancellableProgress = <Result>(
  title: string,
  work: (signal: AbortSignal, report: (message: string) => void) => Promise<Result>,
) =>
  vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    (progress, token) =>
      work(signalOf(token), (message) => progress.report({ message: withoutLinks(message) })),
  );
