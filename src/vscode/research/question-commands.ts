import * as vscode from 'vscode';
import { hasCode, messageOf } from '../../model/error.ts';
import { t } from '../../model/language.ts';
import { isChinese, questionDraft } from '../../open-platform/paper/question-draft.ts';
import { translateTitle } from '../../open-platform/paper/translate.ts';
import type { App } from '../app.ts';
import { withoutIcons, withoutLinks } from '../plain-text.ts';
import { withCancellableProgress } from '../progress.ts';
import { accessOf } from './access.ts';
import { currentPaper } from './current-paper.ts';
import { accessSecret } from './secret.ts';

/** Translating spends a chat, so it is offered and never assumed. */
async function chosenTitle(app: App, title: string): Promise<string> {
  if (isChinese(title) || !(await accessSecret(app.context))) return title;
  const translate = {
    label: t('Translate the title with Zhida', '用直答翻译标题'),
    description: t("Spends one of today's chats", '消耗一次今日的对话额度'),
  };
  const keep = { label: t('Keep the original title', '保留原标题'), description: withoutIcons(title) };
  const choice = await vscode.window.showQuickPick([translate, keep], {
    title: t('Draft a Question', '起草提问'),
  });
  if (!choice) throw new vscode.CancellationError();
  if (choice === keep) return title;
  try {
    const access = await accessOf(app);
    return await withCancellableProgress(t('Translating the title', '正在翻译标题'), (signal) =>
      translateTitle(access, title, signal),
    );
  } catch (error) {
    const cause = messageOf(error);
    const warning = t(`The title was not translated. ${cause}`, `标题未能翻译，已保留原标题。（${cause}）`);
    if (!hasCode(error, 'CANCELLED')) void vscode.window.showWarningMessage(withoutLinks(warning));
    return title;
  }
}

/** Zhihu's form has one box for the title and one for the details. */
function lensesFor({ uri }: vscode.TextDocument): vscode.CodeLens[] {
  const actions = {
    all: `$(link-external) ${t('Copy and Open Zhihu', '复制并打开知乎')}`,
    title: t('Copy Title', '复制标题'),
    details: t('Copy Details', '复制描述'),
  };
  return Object.entries(actions).map(
    ([part, title]) =>
      new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), {
        title,
        command: 'zhihu.copyQuestion',
        arguments: [uri, part],
      }),
  );
}

export async function draftQuestion(app: App): Promise<void> {
  const paper = await currentPaper();
  if (!paper) return;
  const { title, body } = questionDraft(paper, await chosenTitle(app, paper.title));
  const draft = await vscode.workspace.openTextDocument({
    language: 'markdown',
    content: `${title}\n\n${body}\n`,
  });
  const lenses = vscode.languages.registerCodeLensProvider(
    { scheme: 'untitled' },
    { provideCodeLenses: (document) => (document === draft ? lensesFor(draft) : []) },
  );
  app.context.subscriptions.push(lenses);
  await vscode.window.showTextDocument(draft, { viewColumn: vscode.ViewColumn.Beside });
}

/** Copies the draft as it stands now. Its first line is the title. */
export async function copyQuestion(uri: unknown, part: unknown): Promise<void> {
  const draft = uri instanceof vscode.Uri ? await vscode.workspace.openTextDocument(uri) : undefined;
  const all = (draft ?? vscode.window.activeTextEditor?.document)?.getText().trim();
  if (!all) return;
  const [title = '', ...details] = all.split(/\r?\n/);
  await vscode.env.clipboard.writeText(
    part === 'title' ? title : part === 'details' ? details.join('\n').trim() : all,
  );
  vscode.window.setStatusBarMessage(
    t('Copied. Paste it under 提问 on Zhihu.', '已复制，请粘贴到知乎的“提问”中。'),
    8000,
  );
  if (part !== 'title' && part !== 'details')
    await vscode.env.openExternal(vscode.Uri.parse('https://www.zhihu.com/'));
}
