import * as vscode from 'vscode';
import type { Progress } from '../../model/call.ts';
import { say, t } from '../../model/language.ts';
import { pageUrl } from '../../model/link.ts';
import { exportLink } from '../../tools/export/index.ts';
import { type Exportable, isSingle, parseExportLink } from '../../tools/export/plan.ts';
import type { Report } from '../../tools/export/report.ts';
import type { App } from '../app.ts';
import { preferences } from '../reader/preferences.ts';
import { withoutLinks } from '../plain-text.ts';
import { withCancellableProgress } from '../progress.ts';
import { targetLink } from '../target.ts';
import { askChoices, type Choices } from './choices.ts';
import { filesAt } from './files.ts';

const running = new Set<string>();

export async function exportTarget(app: App, target: unknown): Promise<void> {
  const prompt = t(
    'A link to an answer, article, pin, question, member, collection or column',
    '回答、文章、想法、问题、用户、收藏夹或专栏的链接',
  );
  const url = await targetLink(target, prompt);
  if (!url) return;
  const link = parseExportLink(url);
  const choices = await askChoices(app.context.workspaceState);
  if (choices) await run(app, link, choices);
}

async function run(app: App, link: Exportable, choices: Choices): Promise<void> {
  const job = `${pageUrl(link)} ${choices.folder.toString()}`;
  if (running.has(job))
    return void vscode.window.showInformationMessage(
      t('That export is already running.', '该导出正在进行中。'),
    );
  running.add(job);
  try {
    const options = { files: filesAt(choices.folder), comments: choices.comments };
    const report = await withCancellableProgress(t('Exporting', '正在导出'), async (signal, show) => {
      const onProgress = ({ message, done }: Progress) =>
        show(preferences().discreet && done !== undefined ? String(done + 1) : say(message));
      return exportLink(await app.zhihu(), link, options, { signal, onProgress });
    });
    // A notification may never be answered, so the command does not wait for it.
    showReport(app, link, choices, report).catch((error: unknown) => app.showFailure(error));
  } finally {
    running.delete(job);
  }
}

/** Only a folder in the workspace shows in the Explorer, and only a local one in the system's file manager. */
function openerOf(uri: vscode.Uri, isFile: boolean): string | undefined {
  if (isFile) return 'vscode.open';
  if (vscode.workspace.getWorkspaceFolder(uri)) return 'revealInExplorer';
  return uri.scheme === 'file' && !vscode.env.remoteName ? 'revealFileInOS' : undefined;
}

async function showReport(app: App, link: Exportable, choices: Choices, report: Report): Promise<void> {
  const { failed, stoppedBy, counts } = report;
  for (const { url, message } of failed) app.log.warn(`Not exported: ${url}: ${message}`);
  if (stoppedBy) await app.showFailure(stoppedBy);

  const uri = vscode.Uri.joinPath(choices.folder, ...report.path);
  const opener = openerOf(uri, isSingle(link));
  const buttons: { title: string; act(): unknown }[] = [];
  if (stoppedBy) buttons.push({ title: t('Resume', '继续'), act: () => run(app, link, choices) });
  if (opener) {
    const title = isSingle(link) ? t('Open', '打开') : t('Show Folder', '显示文件夹');
    buttons.push({ title, act: () => vscode.commands.executeCommand(opener, uri) });
  }
  if (failed.length > 0) buttons.push({ title: t('Show Log', '查看日志'), act: () => app.log.show() });

  const text = withoutLinks(
    (stoppedBy ? t('The export stopped. ', '导出已暂停。') : '') + say(report.summary()),
  );
  const chosen = await (failed.length + counts.edited + counts.missingPictures > 0
    ? vscode.window.showWarningMessage(text, ...buttons)
    : vscode.window.showInformationMessage(text, ...buttons));
  await chosen?.act();
}
