import * as vscode from 'vscode';
import type { Action, Selection } from '../../../webview/reader/messages.ts';
import { failureText } from '../../model/failure-text.ts';
import { t } from '../../model/language.ts';
import { isContentLink } from '../../model/link.ts';
import type { Step } from './answer-walk.ts';
import { quoteWithSource, selectedMarkdown } from './quote.ts';
import type { Reader } from './reader.ts';

const announce = (reader: Reader, text: string) => reader.channel.post({ type: 'announce', text });

async function stepAnswer(reader: Reader, step: Step) {
  const { visit } = reader;
  const { link, walk } = visit;
  if (link.type !== 'answer' || !walk || walk.list.load.busy) return;
  const id = await walk.find(link.id, step);
  if (reader.visit !== visit) return;
  if (id) return reader.open({ type: 'answer', id, question_id: visit.content?.question?.id }, walk);
  reader.update();
  announce(
    reader,
    step < 0
      ? t('This is the first answer.', '这是第一个回答。')
      : t('This is the last answer.', '这是最后一个回答。'),
  );
}

async function toggleStar({ app, visit }: Reader) {
  if (!isContentLink(visit.link)) return;
  await (await app.zhihu()).star({ link: visit.link, starred: !visit.starred });
  app.libraryChanged.fire();
}

const handOver = (command: string) => (reader: Reader) => vscode.commands.executeCommand(command, reader.url);

/** What the page's buttons and the reader's commands do. */
export const actions: Record<Action, (reader: Reader) => unknown> = {
  back: (reader) => reader.go(-1),
  forward: (reader) => reader.go(1),
  refresh: (reader) => reader.visit.refresh(),
  previous: (reader) => stepAnswer(reader, -1),
  next: (reader) => stepAnswer(reader, 1),
  star: toggleStar,
  pin(reader) {
    reader.pinned = !reader.pinned;
    reader.update();
  },
  openOnZhihu: ({ url }) => vscode.env.openExternal(vscode.Uri.parse(url)),
  async copyLink(reader) {
    await vscode.env.clipboard.writeText(reader.url);
    announce(reader, t('Link copied', '已复制链接'));
  },
  copyMarkdown: handOver('zhihu.copyMarkdown'),
  export: handOver('zhihu.export'),
  writeAnswer: handOver('zhihu.writeAnswer'),
  editAnswer: handOver('zhihu.editAnswer'),
};

export async function copyQuote(reader: Reader, selection: Selection | null): Promise<void> {
  if (!selection) return announce(reader, t('Select some text first.', '请先选中一段文字。'));
  await vscode.env.clipboard.writeText(quoteWithSource(selection, reader.url, reader.visit.content));
  announce(reader, t('Quote copied', '已复制引文'));
}

export const askCopilot = ({ url }: Reader, selection: Selection | null) =>
  vscode.commands.executeCommand(
    'zhihu.askCopilot',
    url,
    selection ? selectedMarkdown(selection) : undefined,
  );

/** Runs the next step of a load that failed. The page names the load, never the command. */
export async function remedy(reader: Reader, key: string): Promise<void> {
  const { visit } = reader;
  const load = visit.loadAt(key);
  const failure = load?.failure;
  const command = failure && failureText(failure).action?.command;
  if (!command) return;
  await vscode.commands.executeCommand(command);
  // A sign-in or a lifted hold arrives as a status. A new browser does not.
  if (failure.action === 'install_browser' && load.failure && reader.visit === visit) await load.retry();
}
