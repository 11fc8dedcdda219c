import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import { runDiagnostics } from '../../tools/diagnostics.ts';
import type { App } from '../app.ts';
import { withCancellableProgress } from '../progress.ts';

let channel: vscode.OutputChannel | undefined;

const askHowFar = () =>
  vscode.window.showQuickPick(
    [
      {
        label: t('Check the set-up', '检查配置'),
        detail: t('The browser, the MCP server and the login', '浏览器、MCP 服务器和登录状态'),
        live: false,
      },
      {
        label: t('Also try live reads', '同时在线试读'),
        detail: t(
          'One read of each kind from Zhihu, at the usual pace',
          '按正常节奏，从知乎各读取一次每类内容',
        ),
        live: true,
      },
    ],
    { title: t('Zhihu Diagnostics', '知乎诊断') },
  );

export async function diagnose(app: App): Promise<void> {
  const chosen = await askHowFar();
  if (!chosen) return;
  const [zhihu, settings] = await Promise.all([app.zhihu(), app.settings()]);
  if (!channel)
    app.context.subscriptions.push((channel = vscode.window.createOutputChannel('Zhihu Diagnostics')));
  channel.clear();
  channel.show(true);

  const lines: string[] = [];
  const report = (line: string) => {
    lines.push(line);
    channel?.appendLine(line);
  };
  report(`${vscode.env.appName} ${vscode.version}`);
  const serverPath = app.context.asAbsolutePath('dist/index.js');
  const healthy = await withCancellableProgress(t('Running diagnostics', '正在运行诊断'), async (signal) => {
    const result = await runDiagnostics({
      zhihu,
      settings,
      live: chosen.live,
      serverPath,
      report,
      call: { signal },
    });
    signal.throwIfAborted();
    return result;
  });

  const copy = t('Copy Report', '复制报告');
  const verdict = healthy
    ? vscode.window.showInformationMessage(t('Diagnostics found no fault.', '诊断未发现问题。'), copy)
    : vscode.window.showWarningMessage(t('Diagnostics found a fault.', '诊断发现了问题。'), copy);
  void verdict.then((clicked) => (clicked ? vscode.env.clipboard.writeText(lines.join('\n')) : undefined));
}
