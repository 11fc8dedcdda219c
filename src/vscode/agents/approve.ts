import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import * as vscode from 'vscode';
import { disclaimerNames } from '../../model/disclaimer.ts';
import { say, t } from '../../model/language.ts';
import { oneAtATime } from '../../model/turns.ts';
import { withLocalPaths } from '../../service/writing/uploads.ts';
import type { Publication } from '../../tools/definition.ts';
import { stakesOf } from '../answer/stakes.ts';
import { putAside } from './put-aside.ts';

const SCHEME = 'zhihu-approval';

/** Opens the editor's diff on read-only documents. Returns a function that closes it. */
async function showDiff({ current_html, next_html }: Publication): Promise<() => Promise<void>> {
  const { convert } = await import('../../tools/reading/content.ts');
  const folder = randomUUID();
  const uriOf = (name: string) => vscode.Uri.from({ scheme: SCHEME, path: `/${folder}/${name}.md` });
  const [current, next] = [uriOf('current'), uriOf('next')];
  const provider = vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: ({ path }) =>
      withLocalPaths(convert(path === next.path ? next_html : current_html).text),
  });
  const title = t('Zhihu: public now ↔ if you approve', '知乎：当前公开内容 ↔ 批准后');
  await vscode.commands.executeCommand('vscode.diff', current, next, title, { preview: false });
  return async () => {
    const ours = vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .filter(({ input }) => input instanceof vscode.TabInputTextDiff && input.modified.path === next.path);
    await vscode.window.tabGroups.close(ours);
    provider.dispose();
  };
}

async function ask(publication: Publication, signal: AbortSignal) {
  const { action, url, question_title, disclaimer } = publication;
  const isNew = action === 'publish';
  const question = isNew
    ? t('Publish this answer on Zhihu under your name?', '以你的名义在知乎发布这个回答？')
    : t('Change your public answer on Zhihu?', '修改你在知乎上的公开回答？');
  const detail = [
    t('An agent asks for the change shown in the diff.', '智能体请求进行对比视图中显示的更改。'),
    '',
    `${t('Question: ', '问题：')}${question_title?.replace(/\s+/g, ' ') ?? t('unknown', '未知')}`,
    url,
    ...stakesOf(publication),
    ...publication.notices.map(say),
    `${t('Disclaimer: ', '创作声明：')}${disclaimer ? say(disclaimerNames[disclaimer]) : t('unchanged', '不变')}`,
  ].join('\n');
  const yes = isNew ? t('Publish', '发布') : t('Submit Changes', '提交修改');
  const review = t('Read the Diff First', '先查看对比');

  // A modal keeps the diff from scrolling, so it can be put aside. That comes first: a stray Enter is harmless.
  while (!signal.aborted) {
    const chosen = await vscode.window.showWarningMessage(question, { modal: true, detail }, review, yes);
    if (chosen !== review || signal.aborted) return chosen === yes;
    if (!(await putAside(signal))) break;
  }
  return false;
}

async function approveNow(publication: Publication, signal: AbortSignal): Promise<boolean> {
  signal.throwIfAborted();
  const closeDiff = await showDiff(publication);
  try {
    const approved = await Promise.race([ask(publication, signal), once(signal, 'abort').then(() => false)]);
    return approved && !signal.aborted;
  } finally {
    await closeDiff();
  }
}

const inTurn = oneAtATime();

/** One at a time, so that the diff on screen is always the one that the modal asks about. */
export function approve(publication: Publication, signal: AbortSignal): Promise<boolean> {
  return inTurn(() => approveNow(publication, signal));
}
