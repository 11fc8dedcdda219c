import { hasCode, messageOf } from '../model/error.ts';
import { accessWith } from '../open-platform/access.ts';
import { isChinese, questionDraft } from '../open-platform/paper/question-draft.ts';
import { cleanSecret } from '../open-platform/secret.ts';
import type { ToolContext, ToolResult } from './definition.ts';
import type { AskInput, DraftInput, SearchInput } from './research.ts';
import { itemPageFields, pagingFields, quoted } from './results.ts';

const PROGRESS_EVERY_MS = 500;

const accessOf = async (context: ToolContext) => accessWith(context.settings, await context.secret());

export async function search({ scope, ...input }: SearchInput, context: ToolContext): Promise<ToolResult> {
  const { zhihu, call } = context;
  if (scope === 'library')
    return { fields: { ...itemPageFields(await zhihu.searchLibrary(input, call)), scope } };

  // A search that fell back goes on where it began, even if the user has signed in since.
  if (scope === 'zhihu' && !input.cursor?.startsWith('official.')) {
    try {
      return { fields: { ...itemPageFields(await zhihu.search(input, call)), scope } };
    } catch (error) {
      if (!hasCode(error, 'NOT_LOGGED_IN') || input.cursor || !cleanSecret(await context.secret()))
        throw error;
    }
  }

  const used = scope === 'web' ? 'web' : 'official';
  const access = await accessOf(context);
  const { searchPage } = await import('../open-platform/search-page.ts');
  const page = await searchPage(access, used, input, call.signal);
  return { fields: { ...quoted, items: page.rows, ...pagingFields(page), scope: used } };
}

export async function askZhida(
  { question, model, history = [] }: AskInput,
  context: ToolContext,
): Promise<ToolResult> {
  const access = await accessOf(context);
  const { ask } = await import('../open-platform/chat.ts');
  const { signal, onProgress } = context.call;
  let [done, reportedAt] = [0, 0];
  const reporter = (en: string, zh: string) => (piece: string) => {
    done += piece.length;
    if (Date.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = Date.now();
    onProgress?.({ message: { en, zh }, done });
  };
  const { answer, reasoning } = await ask(access, model, [...history, { role: 'user', content: question }], {
    signal,
    onReasoning: reporter('Zhida is thinking', '直答正在思考'),
    onAnswer: reporter('Zhida is answering', '直答正在回答'),
  });
  return { fields: { ...quoted, answer, model, reasoning: reasoning || undefined } };
}

export async function draftQuestion(
  { translate, authors = [], year = '', ...rest }: DraftInput,
  context: ToolContext,
): Promise<ToolResult> {
  const paper = { ...rest, authors: [authors].flat(), year: String(year) };
  const original = { ...questionDraft(paper), translated: false };
  if (!translate || isChinese(paper.title)) return { fields: original };
  try {
    const access = await accessOf(context);
    const { translateTitle } = await import('../open-platform/paper/translate.ts');
    const translation = await translateTitle(access, paper.title, context.call.signal);
    return { fields: { ...questionDraft(paper, translation), translated: true } };
  } catch (error) {
    if (hasCode(error, 'CANCELLED')) throw error;
    return { fields: { ...original, notice: `The title was not translated. ${messageOf(error)}` } };
  }
}
