import * as vscode from 'vscode';
import * as z from 'zod';
import { cancelled, toFailure, ZhihuError } from '../../model/error.ts';
import { failureText } from '../../model/failure-text.ts';
import { t } from '../../model/language.ts';
import { DEFAULT_MODEL, zhidaModels } from '../../model/zhida.ts';
import { ask } from '../../open-platform/chat.ts';
import type { Message } from '../../open-platform/conversation.ts';
import { askAbout } from '../../open-platform/paper/paper.ts';
import { hotList, search } from '../../open-platform/search.ts';
import { type App, signalOf } from '../app.ts';
import { accessOf } from './access.ts';
import { attachedTexts, hasUnsentFile } from './attachments.ts';
import { currentPaper } from './current-paper.ts';
import { asText, resultsMarkdown } from './hit-text.ts';
import { accessSecret } from './secret.ts';

interface Turn {
  app: App;
  request: vscode.ChatRequest;
  context: vscode.ChatContext;
  stream: vscode.ChatResponseStream;
  token: vscode.CancellationToken;
}

/** Only an answer that came whole leaves this behind, so searches and failed turns are never replayed. */
const exchangeSchema = z.object({ asked: z.string(), answer: z.string() });

const historyOf = ({ history }: vscode.ChatContext) =>
  history.flatMap((turn): Message[] => {
    const exchange = 'result' in turn ? exchangeSchema.safeParse(turn.result.metadata).data : undefined;
    if (!exchange) return [];
    return [
      { role: 'user', content: exchange.asked },
      { role: 'assistant', content: exchange.answer },
    ];
  });

async function paperQuestion({ request, stream, token }: Turn): Promise<string> {
  const paper = await currentPaper(token);
  if (!paper) throw cancelled();
  stream.markdown(`> ${t('Paper: ', '论文：')}${asText(paper.title)}\n\n`);
  return askAbout(paper, request.prompt.trim() || t('What is this paper about?', '这篇论文讲了什么？'));
}

async function askZhida(turn: Turn): Promise<vscode.ChatResult> {
  const { app, request, context, stream, token } = turn;
  const access = await accessOf(app);
  const attached = await attachedTexts(request);
  const question = request.command === 'paper' ? await paperQuestion(turn) : request.prompt.trim();
  if (!question)
    throw new ZhihuError('INVALID_PARAM', t('Type a question after @zhihu.', '请在 @zhihu 后输入问题。'));
  const asked = [...attached, question].join('\n\n');
  const model = zhidaModels.find((id) => id === request.model.id) ?? DEFAULT_MODEL;
  stream.progress(t('Asking Zhida…', '正在询问直答…'));
  const { answer } = await ask(access, model, [...historyOf(context), { role: 'user', content: asked }], {
    signal: signalOf(token),
    onAnswer: (piece) => stream.markdown(piece),
  });
  if (!request.command && !context.history.length && hasUnsentFile(request)) {
    const note = t(
      'The open file was not sent. To send a file, attach it with + or #.',
      '未发送当前打开的文件。如需发送，请用 + 或 # 添加。',
    );
    stream.markdown(`\n\n> ${note}`);
  }
  return { metadata: { asked, answer } };
}

/** Through the open platform, which needs no browser; without a secret, through the site. */
async function listed({ app, request, token }: Turn) {
  const signal = signalOf(token);
  const query = request.command === 'search' ? request.prompt.trim() : undefined;
  if (query === '')
    throw new ZhihuError(
      'INVALID_PARAM',
      t('Type what to search for after /search.', '请在 /search 后输入要搜索的内容。'),
    );
  if (await accessSecret(app.context)) {
    const access = await accessOf(app);
    return query ? search(access, 'official', query, { signal }) : hotList(access, { signal });
  }
  const zhihu = await app.zhihu();
  return query ? zhihu.search({ query }, { signal }) : zhihu.items({ source: 'hot' }, { signal });
}

async function showResults(turn: Turn): Promise<vscode.ChatResult> {
  turn.stream.progress(t('Asking Zhihu…', '正在查询知乎…'));
  const { rows } = await listed(turn);
  const list = new vscode.MarkdownString(resultsMarkdown(rows) || t('Nothing was found.', '没有找到结果。'));
  list.isTrusted = { enabledCommands: ['zhihu.open'] };
  turn.stream.markdown(list);
  return {};
}

function showFailure({ app, stream }: Turn, error: unknown): vscode.ChatResult {
  const failure = toFailure(error);
  if (failure.error === 'CANCELLED') return { errorDetails: { message: failureText(failure).title } };
  app.log.error(`${failure.error}: ${failure.message}`);
  const { title, advice, action } = failureText(failure);
  if (action) stream.button({ title: action.label, command: action.command });
  const cause = failure.error === 'NO_SECRET' ? '' : asText(failure.message);
  return { errorDetails: { message: [`**${title}**`, cause, advice].filter(Boolean).join('\n\n') } };
}

/** Answers a message to `@zhihu`. */
export async function respond(
  app: App,
  ...[request, context, stream, token]: Parameters<vscode.ChatRequestHandler>
): Promise<vscode.ChatResult> {
  const turn = { app, request, context, stream, token };
  const lists = request.command === 'search' || request.command === 'hot';
  return (lists ? showResults(turn) : askZhida(turn)).catch((error) => showFailure(turn, error));
}
