import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import type { App } from '../app.ts';
import { preferences } from '../reader/preferences.ts';
import { statusText } from './status-text.ts';

export function showStatusBar(app: App): void {
  const item = vscode.window.createStatusBarItem('account', vscode.StatusBarAlignment.Right);
  let tick: NodeJS.Timeout | undefined;

  function update() {
    const { icon, label, tooltip, command, ticking, warning } = statusText(app.status(), Date.now());
    const { discreet } = preferences();
    item.name = t('Zhihu Account', '知乎账号');
    item.text = discreet ? `$(${icon})` : `$(${icon}) ${label}`;
    item.tooltip = tooltip;
    item.command = command;
    item.backgroundColor =
      warning && !discreet ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
    clearTimeout(tick);
    if (ticking) tick = setTimeout(update, 1000);
  }

  update();
  item.show();
  app.context.subscriptions.push(
    item,
    app.onStatus(update),
    vscode.workspace.onDidChangeConfiguration(update),
    { dispose: () => clearTimeout(tick) },
  );
}

/** What a click on the account offers. */
export async function showAccountMenu(app: App): Promise<void> {
  const { login, account } = app.status();
  const entry = (icon: string, label: string, command: string) => ({ label: `$(${icon}) ${label}`, command });
  const chosen = await vscode.window.showQuickPick(
    [
      entry('link', t('Open URL', '打开链接'), 'zhihu.openUrl'),
      entry('search', t('Search', '搜索'), 'zhihu.search'),
      entry('browser', t('Show Browser Window', '显示浏览器窗口'), 'zhihu.showBrowser'),
      entry('pulse', t('Run Diagnostics', '运行诊断'), 'zhihu.runDiagnostics'),
      entry('output', t('Show Log', '显示日志'), 'zhihu.showLog'),
      login === 'signed_in'
        ? entry('sign-out', t('Sign Out', '退出登录'), 'zhihu.signOut')
        : entry('sign-in', t('Sign In', '登录'), 'zhihu.signIn'),
    ],
    { placeHolder: account?.name ?? t('Zhihu', '知乎') },
  );
  if (chosen) await vscode.commands.executeCommand(chosen.command);
}
