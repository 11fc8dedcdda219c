import * as vscode from 'vscode';
import { disclaimerNames } from '../../model/disclaimer.ts';
import { say, t } from '../../model/language.ts';
import type { Zhihu } from '../../owner/zhihu.ts';
import { oneLine } from '../../richtext/characters.ts';
import { diffTrees } from '../../richtext/diff.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import type { Change } from '../../service/api/writing.ts';

export type Preview = Awaited<ReturnType<Zhihu['previewWrite']>>;

const MAX_NAMED = 5;

function some(names: string[]): string {
  const more = names.length - MAX_NAMED;
  return (
    names.slice(0, MAX_NAMED).join(t(', ', '、')) +
    (more > 0 ? t(` and ${more} more`, `等 ${names.length} 项`) : '')
  );
}

/** Asks the person. The question's title is Zhihu's own, whatever the front matter calls it. */
export async function confirm(
  { link, text, plain, disclaimer }: Change,
  preview: Preview,
  { warnings, typedOn }: { warnings: number; typedOn: boolean },
): Promise<boolean> {
  const lost = diffTrees(fromHtml(preview.current_html), fromHtml(preview.next_html)).lost.map(say);
  const pictures = text.pictures.map(({ src }) =>
    src.startsWith('data:') ? t('embedded', '内嵌图片') : src,
  );
  const chars = preview.chars.toLocaleString('en');
  const facts = [
    `${t('Question: ', '问题：')}${preview.question.title ?? preview.url}`,
    t(`Length: ${chars} characters`, `长度：${chars} 字`),
    disclaimer && `${t('Disclaimer: ', '创作声明：')}${say(disclaimerNames[disclaimer])}`,
    pictures.length > 0 && `${t('Pictures from files: ', '本地图片：')}${some(pictures)}`,
    lost.length > 0 && `${t('Will be lost: ', '将丢失：')}${some(lost)}`,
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
