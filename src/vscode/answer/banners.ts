import type { Action, Banner, Side } from '../../../webview/answer/messages.ts';
import type { ErrorCode, Failure } from '../../model/error.ts';
import { failureText } from '../../model/failure-text.ts';
import { say, t } from '../../model/language.ts';
import type { Zhihu } from '../../owner/zhihu.ts';
import type { Written } from '../../service/api/writing.ts';
import type { FileState } from './answer-file.ts';
import type { Held } from './held.ts';

type FileBanner = NonNullable<FileState['banner']>;
type Unfinished = Awaited<ReturnType<Zhihu['unfinishedWrite']>>;

const offer = (action: Action, en: string, zh: string) => ({ action, label: t(en, zh) });
const finishOnZhihu = () => offer('finishOnZhihu', 'Finish on Zhihu', '到知乎上完成');
const lookOnZhihu = () => offer('finishOnZhihu', 'Look on Zhihu', '到知乎上查看');
const openTheirs = () => offer('openTheirs', "Open Zhihu's Text as a File", '将知乎上的内容另存为文件');

export function doneBanner({ outcome, repeated, notices, backup_path }: Written, typedOn: boolean): Banner {
  const titles = {
    draft: t('Draft saved on Zhihu', '草稿已保存到知乎'),
    published: t('Answer published', '回答已发布'),
    edited: t('Changes submitted', '修改已提交'),
  };
  const lines = notices.map(say);
  if (backup_path && !repeated) lines.push(t('The earlier text was backed up.', '原有内容已备份。'));
  if (typedOn) lines.push(t('What you typed meanwhile was not sent.', '期间新输入的内容没有发送。'));
  const actions = outcome === 'draft' ? [] : [offer('openAnswer', 'Open the Answer', '查看回答')];
  return {
    tone: 'done',
    title: repeated ? t('Nothing to send', '无需发送') : titles[outcome],
    lines,
    actions,
  };
}

export type Standoff = Extract<ErrorCode, 'CONFLICT' | 'DRAFT_EXISTS' | 'ALREADY_ANSWERED'>;

/** Zhihu holds a text that this file did not start from. */
export function standoffBanner(error: Standoff, { answer, draft }: Held): Banner {
  const lines = [
    t(
      "Both texts are safe. Merge what you want to keep, then choose Keep Mine: your next write replaces Zhihu's text, after a backup.",
      '两份内容都完好。先合并想保留的部分，再选择“以本文件为准”：下次写入会先备份，再替换知乎上的内容。',
    ),
  ];
  if (answer && draft)
    lines.push(
      t(
        'Zhihu holds an answer and an unsubmitted edit. Look at both.',
        '知乎上既有已发布的回答，也有未提交的修改，请都看一下。',
      ),
    );
  return {
    tone: 'warning',
    title: failureText({ ok: false, error, message: '', hint: '' }).title,
    lines,
    actions: [
      offer('openDiff', 'Merge in Diff Editor', '在差异编辑器中合并'),
      error === 'ALREADY_ANSWERED'
        ? offer('keepMine', 'Keep Mine, as an Edit', '以本文件为准（改为编辑）')
        : offer('keepMine', 'Keep Mine', '以本文件为准'),
      openTheirs(),
    ],
  };
}

/** Says which text was pulled, where that is not the published answer, and what Markdown lost of it. */
export function pulledBanner(held: Held, side: Side | undefined, losses: string[]): Banner | undefined {
  const lossTitle = t('Markdown cannot hold all of this text', 'Markdown 无法完整保留这份内容');
  const draftTitle = held.answer
    ? t('This is your unsubmitted edit from Zhihu', '这是你在知乎上未提交的修改')
    : t('This is your draft from Zhihu', '这是你在知乎上的草稿');
  const titles = [...(side === 'draft' ? [draftTitle] : []), ...(losses.length > 0 ? [lossTitle] : [])];
  if (titles.length === 0) return undefined;
  const tone = losses.length > 0 ? 'warning' : 'info';
  return { tone, title: titles.join(t('. ', '。')), lines: losses, actions: [] };
}

export const unansweredBanner = (): Banner => ({
  tone: 'info',
  title: t('You have not answered this question', '你还没有回答过这个问题'),
  lines: [t('This file is for a new answer.', '这个文件用于写新回答。')],
  actions: [],
});

export const existingBanner = (): Banner => ({
  tone: 'info',
  title: t('You already have a file for this question', '这个问题已有对应的文件'),
  lines: [t("It differs from Zhihu's text, and was left as it is.", '它与知乎上的内容不同，已保持原样。')],
  actions: [openTheirs()],
});

export const backupBanner = (when: string, losses: string[]): Banner => ({
  tone: 'info',
  title: t(`This is the backup of ${when}`, `这是 ${when} 的备份`),
  lines: [t('Nothing changes on Zhihu until you send it.', '发送之前，知乎上的内容不会改变。'), ...losses],
  actions: [],
});

export function unverifiedBanner(failure: Failure, unfinished: Unfinished, questionUrl: string): FileBanner {
  const finishUrl = unfinished?.finish_url ?? questionUrl;
  const lines = unfinished?.differences.map(say) ?? [];
  if (unfinished && !unfinished.clicked && lines.length > 0) {
    const plain = unfinished.plain_differs
      ? [offer('usePlain', 'Preview Plain Equivalent', '预览简化版')]
      : [];
    const title = t(
      "Zhihu's editor changed the text, so nothing was published",
      '知乎的编辑器改动了内容，因此没有发布',
    );
    return { tone: 'warning', title, lines, actions: [...plain, finishOnZhihu()], finishUrl };
  }
  const retry = t(
    'Sending the same text again is safe: it first finds out what happened.',
    '可以放心重新发送同样的内容：会先查明上次的结果。',
  );
  return {
    tone: 'warning',
    title:
      lines.length > 0
        ? t('The published answer differs from yours', '已发布的回答与你的内容不同')
        : failureText(failure).title,
    lines: lines.length > 0 ? lines : [failure.message, retry],
    actions: [
      lookOnZhihu(),
      ...(unfinished?.backup_path ? [offer('restoreBackup', 'Restore Backup', '恢复备份')] : []),
    ],
    finishUrl,
  };
}

export function failureBanner(failure: Failure, questionUrl?: string): FileBanner {
  const { title, advice, action } = failureText(failure);
  const { error, message } = failure;
  if (error === 'CANCELLED')
    return { tone: 'info', title, lines: [t('Nothing was published.', '没有发布任何内容。')], actions: [] };
  if (error === 'INVALID_PARAM')
    return { tone: 'warning', title: t('Nothing was sent', '没有发送'), lines: [message], actions: [] };
  if (error === 'ALREADY_ANSWERED')
    return { tone: 'warning', title, lines: [message], actions: [lookOnZhihu()], finishUrl: questionUrl };
  const actions = action ? [{ action: 'remedy' as const, label: action.label }] : [];
  const lines = error === 'NOT_LOGGED_IN' ? [advice] : [message, advice];
  return { tone: 'warning', title, lines, actions, command: action?.command };
}
