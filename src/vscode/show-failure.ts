import * as vscode from 'vscode';
import type { ErrorCode } from '../model/error.ts';
import { failureText } from '../model/failure-text.ts';
import { t } from '../model/language.ts';
import { withoutLinks } from './plain-text.ts';

/** These always read the same, so that VS Code folds several of them into one notification. */
const routine: ErrorCode[] = ['NOT_LOGGED_IN', 'ANTI_CRAWLER'];

export async function showFailure(error: unknown, log: vscode.LogOutputChannel): Promise<void> {
  const failure = (await import('../model/error.ts')).toFailure(error);
  if (failure.error === 'CANCELLED' || error instanceof vscode.CancellationError) return;
  log.error(`${failure.error}: ${failure.message}`);

  const { title, advice, action } = failureText(failure);
  const buttons = action ? [action.label] : [];
  const shown = routine.includes(failure.error)
    ? vscode.window.showWarningMessage(t(`${title}. ${advice}`, `${title}。${advice}`), ...buttons)
    : vscode.window.showErrorMessage(
        withoutLinks(
          t(`${title}. ${failure.message} ${advice}`, `${title}。${advice}（${failure.message}）`),
        ),
        ...buttons,
      );
  // A notification may never be answered, so the caller is not kept waiting for it.
  void shown.then((chosen) => chosen && action && vscode.commands.executeCommand(action.command));
}
