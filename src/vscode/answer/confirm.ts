import * as vscode from 'vscode';
import { disclaimerNames } from '../../model/disclaimer.ts';
import { say, t } from '../../model/language.ts';
import type { Zhihu } from '../../owner/zhihu.ts';
import { oneLine } from '../../richtext/characters.ts';
import type { Change } from '../../service/api/writing.ts';
import { stakesOf } from './stakes.ts';

export type Preview = Awaited<ReturnType<Zhihu['previewWrite']>>;

/** Asks the person. The question's title is Zhihu's own, whatever the front matter calls it. */
export async function confirm(
  { link, plain, disclaimer }: Change,
  preview: Preview,
  { name, warnings, typedOn }: { name: string; warnings: number; typedOn: boolean },
): Promise<boolean> {
  const facts = [
    `${t('Question: ', '问题：')}${preview.question.title ?? preview.url}`,
    `${t('File: ', '文件：')}${name}`,
    ...stakesOf(preview),
    ...preview.notices.map(say),
    disclaimer && `${t('Disclaimer: ', '创作声明：')}${say(disclaimerNames[disclaimer])}`,
    warnings > 0 && t(`Warnings in the file: ${warnings}`, `文件中的警告：${warnings} 条`),
    plain && t('The plain equivalent is sent.', '发送的是简化版。'),
    typedOn && t('What you typed just now is not included.', '刚才新输入的内容不包含在内。'),
  ];
  const detail = facts.flatMap((fact) => (fact ? [oneLine(fact)] : [])).join('\n');
  const [question, yes] =
    link.type === 'answer'
      ? [
          t('Replace your public answer with this text?', '用这份内容替换你的公开回答？'),
          t('Submit Changes', '提交修改'),
        ]
      : [
          t('Publish this answer on Zhihu under your name?', '以你的名义在知乎发布这个回答？'),
          t('Publish', '发布回答'),
        ];
  // The dialog can open under a typing hand, and Enter presses its first button.
  const back = { title: t('Keep Editing', '继续编辑'), isCloseAffordance: !typedOn };
  const go = { title: yes };
  const buttons = typedOn ? [back, go] : [go, back];
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, ...buttons)) === go;
}
