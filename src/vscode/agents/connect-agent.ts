import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import type { App } from '../app.ts';
import { agentConfigs } from './agent-configs.ts';
import { writeLauncher } from './launcher.ts';

export async function connectAgent(app: App): Promise<void> {
  const chosen = await vscode.window.showQuickPick(
    agentConfigs.map((config) => ({ label: config.agent, description: config.file, config })),
    {
      title: t('Connect an Agent to Zhihu', '将智能体连接到知乎'),
      placeHolder: t(
        'Copilot Chat needs no set-up. Choose another agent',
        'Copilot Chat 无需配置。请选择其他智能体',
      ),
    },
  );
  if (!chosen) return;
  const { agent, file, language, text } = chosen.config;
  const content = text(await writeLauncher(app));
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language, content }));
  await vscode.env.clipboard.writeText(content);
  void vscode.window.showInformationMessage(
    t(`Copied. Add it to ${file}, then restart ${agent}.`, `已复制。请将它加入 ${file}，然后重启 ${agent}。`),
  );
}
