import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import type { Status } from '../../model/status.ts';
import type { App } from '../app.ts';
import { showAccountMenu, showStatusBar } from './status-bar.ts';

async function signOut(app: App): Promise<void> {
  const confirmed = await vscode.window.showWarningMessage(
    t('Sign out of Zhihu?', '要退出知乎登录吗？'),
    { modal: true, detail: t('This signs out every window and agent.', '所有窗口和智能体都会退出登录。') },
    t('Sign Out', '退出登录'),
  );
  if (!confirmed) return;
  await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: t('Signing out', '正在退出登录') },
    async () => (await app.zhihu()).logout({}),
  );
}

/** Offers the window when a check or block begins, whichever window or agent met it. */
function offerWindowOnHold(app: App): vscode.Disposable {
  let before: Status | undefined;
  return app.onStatus(async (status) => {
    const { hold } = status;
    const begins = before && !before.hold && hold && hold.reason !== 'throttled';
    before = status;
    if (!begins) return;
    const { ZhihuError } = await import('../../model/error.ts');
    await app.showFailure(new ZhihuError('ANTI_CRAWLER', `Requests have stopped: ${hold.reason}.`));
  });
}

export function register(app: App): void {
  showStatusBar(app);
  app.context.subscriptions.push(offerWindowOnHold(app));
  app.command('zhihu.accountMenu', () => showAccountMenu(app));
  app.command('zhihu.signIn', async () => (await import('./sign-in-panel.ts')).showSignIn(app));
  app.command('zhihu.signOut', () => signOut(app));
  app.command('zhihu.showBrowser', async () => (await import('./browser.ts')).showBrowser(app));
  app.command('zhihu.installBrowser', async () => (await import('./browser.ts')).installBrowser(app));
  app.command('zhihu.runDiagnostics', async () => (await import('./diagnostics.ts')).diagnose(app));
  app.command('zhihu.showLog', () => app.log.show());
}
