import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import { type ZhidaModel, zhidaModels } from '../../model/zhida.ts';
import { type App, signalOf } from '../app.ts';
import { withoutLinks } from '../plain-text.ts';

type Model = vscode.LanguageModelChatInformation & { id: ZhidaModel };

/** With no other model, VS Code picks the first of these by name, which should be the fast one. */
const names = (): Record<ZhidaModel, string> => ({
  'zhida-fast-1p5': t('Zhida 1.5 Fast', '直答 1.5 快速'),
  'zhida-thinking-1p5': t('Zhida 1.5 Thinking', '直答 1.5 深度思考'),
  'zhida-agent': t('Zhida Agent', '直答 Agent'),
});

const describe = (id: ZhidaModel) => ({
  id,
  name: names()[id],
  family: id,
  version: '1',
  tooltip: t(
    "Zhihu's AI. It needs an Access Secret, and each message spends one chat of the daily quota.",
    '知乎的 AI。需要 Access Secret，每条消息消耗一次每日对话额度。',
  ),
  // The platform states no limits, so these are guesses.
  maxInputTokens: 32_000,
  maxOutputTokens: 8_000,
  capabilities: { toolCalling: false, imageInput: false },
  // Not in the stable typings, but without it VS Code keeps a model out of the picker until the user adds it.
  isUserSelectable: true,
});

const textOf = ({ content }: vscode.LanguageModelChatRequestMessage) =>
  content.map((part) => (part instanceof vscode.LanguageModelTextPart ? part.value : '')).join('');

/** The platform has no tokenizer: about one token to a Chinese character, or to three of ASCII. */
const estimateTokens = (text: string) => Math.ceil(Buffer.byteLength(text) / 3);

const modelProvider = (app: App): vscode.LanguageModelChatProvider<Model> => ({
  // Listed even without a secret: VS Code runs no participant, ours included, unless it has some model.
  provideLanguageModelChatInformation: () => zhidaModels.map(describe),

  provideTokenCount: (_, text) =>
    Promise.resolve(estimateTokens(typeof text === 'string' ? text : textOf(text))),

  async provideLanguageModelChatResponse({ id }, messages, _, progress, token) {
    const [{ accessOf }, { ask }, { hasCode, toFailure }, { failureText }] = await Promise.all([
      import('./access.ts'),
      import('../../open-platform/chat.ts'),
      import('../../model/error.ts'),
      import('../../model/failure-text.ts'),
    ]);
    // Zhida has no system role, so such a message goes as the user's.
    const conversation = messages.map((message) => ({
      role:
        message.role === vscode.LanguageModelChatMessageRole.Assistant
          ? ('assistant' as const)
          : ('user' as const),
      content: textOf(message),
    }));
    try {
      await ask(await accessOf(app), id, conversation, {
        signal: signalOf(token),
        onAnswer: (piece) => progress.report(new vscode.LanguageModelTextPart(piece)),
      });
    } catch (error) {
      if (hasCode(error, 'CANCELLED')) throw new vscode.CancellationError();
      const failure = toFailure(error);
      const [{ message, hint }, { title, advice }] = [failure, failureText(failure)];
      const text = t(`${message} ${hint}`, `${title}。${advice}（${message}）`);
      throw new Error(withoutLinks(text), { cause: error });
    }
  },
});

export function registerModels(app: App): void {
  const changed = new vscode.EventEmitter<void>();
  const provider = { ...modelProvider(app), onDidChangeLanguageModelChatInformation: changed.event };
  app.context.subscriptions.push(changed, vscode.lm.registerLanguageModelChatProvider('zhihu', provider));
  // VS Code does not ask a new provider for its models until it hears of a change.
  changed.fire();
}
