import { ZhihuError } from '../model/error.ts';
import type { ZhidaModel } from '../model/zhida.ts';

export interface Message {
  role: 'user' | 'assistant';
  content: string;
}

export const MAX_CONVERSATION_CHARS = 200_000;

const speakers = { user: '用户', assistant: '助手' };

/** Blank turns go, and neighbours of one role become one, so that the roles alternate. */
function alternating(conversation: Message[]): Message[] {
  const turns: Message[] = [];
  for (const { role, content } of conversation.filter(({ content }) => content.trim())) {
    const last = turns.at(-1);
    if (last?.role === role) last.content += `\n\n${content}`;
    else turns.push({ role, content });
  }
  return turns;
}

/** The messages to send. The agent model takes no history, so it gets the earlier turns as a transcript. */
export function messagesFor(model: ZhidaModel, conversation: Message[]): Message[] {
  const chars = conversation.reduce((sum, { content }) => sum + content.length, 0);
  if (chars > MAX_CONVERSATION_CHARS) {
    const message = `The conversation has ${chars} characters; the limit is ${MAX_CONVERSATION_CHARS}.`;
    throw new ZhihuError('INVALID_PARAM', message, { hint: 'Send less text, or start a new conversation.' });
  }
  const turns = alternating(conversation);
  const question = turns.at(-1);
  if (question?.role !== 'user') throw new ZhihuError('INVALID_PARAM', 'There is no question to ask.');
  if (model !== 'zhida-agent' || turns.length === 1) return turns;
  const transcript = turns.slice(0, -1).map(({ role, content }) => `${speakers[role]}：${content}`);
  const content = ['以下是之前的对话：', ...transcript, '请接着回答：', question.content].join('\n\n');
  return [{ role: 'user', content }];
}
