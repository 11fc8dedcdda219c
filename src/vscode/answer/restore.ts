import * as vscode from 'vscode';
import { language, t } from '../../model/language.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import type { Backup } from '../../service/api/writing.ts';
import type { App } from '../app.ts';
import { withoutIcons } from '../plain-text.ts';
import { backupBanner } from './banners.ts';
import { deskOf } from './editor.ts';
import { backupKey, createFile } from './folder.ts';
import { editable } from './held.ts';

function rowsOf(backup: Backup) {
  const when = new Date(backup.saved_at).toLocaleString(language(), {
    dateStyle: 'medium',
    timeStyle: 'medium',
  });
  return backup.parts.map((part) => ({
    label: withoutIcons(backup.question_title ?? `${t('Question', '问题')} ${backup.question_id}`),
    detail: `${part === 'answer' ? t('Published answer', '已发布的回答') : t('Draft', '草稿')} · ${when}`,
    backup,
    part,
    when,
  }));
}

/** Opens a backup as a new answer file. It has no revision, so it gives no right to replace a draft. */
export async function restoreBackup(app: App): Promise<void> {
  const zhihu = await app.zhihu();
  const rows = (await zhihu.backups({})).flatMap(rowsOf);
  if (rows.length === 0) {
    const message = t(
      'There are no backups yet. One is made before each write that replaces a text on Zhihu.',
      '还没有备份。每次替换知乎上的内容之前，都会自动备份。',
    );
    return void vscode.window.showInformationMessage(message);
  }
  const placeHolder = t('The backup to open as a new file', '选择要作为新文件打开的备份');
  const picked = await vscode.window.showQuickPick(rows, { placeHolder, matchOnDetail: true });
  if (!picked) return;
  const { backup, part, when } = picked;
  const { markdown, losses } = editable(fromHtml((await zhihu.readBackup({ name: backup.name, part })).html));
  const binding = {
    questionId: backup.question_id,
    title: backup.question_title ?? undefined,
    answerId: backup.answer_id ?? undefined,
  };
  const desk = deskOf(app);
  const file = desk.fileOf(await createFile(app, binding, markdown, backupKey(backup.saved_at)));
  file.update({ banner: backupBanner(when, losses) });
  await desk.open(file);
}
