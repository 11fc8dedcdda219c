import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { t } from '../../model/language.ts';

/**
 * Waits while the person reads. True when they are ready to decide, and false when they cancel.
 * It is a progress notice, since an ordinary one hides itself after a few seconds and cannot be taken back.
 */
export function putAside(signal: AbortSignal): Thenable<boolean> {
  const command = `zhihu.decide.${randomUUID()}`;
  const title = t(
    `An agent is waiting for your decision on this diff. [Decide…](command:${command})`,
    `智能体正在等待你对此更改的决定。[去决定…](command:${command})`,
  );
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, (_, token) => {
    let link: vscode.Disposable | undefined;
    return new Promise<boolean>((resolve) => {
      link = vscode.commands.registerCommand(command, () => resolve(true));
      token.onCancellationRequested(() => resolve(false));
      signal.addEventListener('abort', () => resolve(false), { once: true });
    }).finally(() => void link?.dispose());
  });
}
