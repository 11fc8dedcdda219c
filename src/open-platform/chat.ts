import { ZhihuError } from '../model/error.ts';
import { lengthOf } from '../model/text.ts';
import type { ZhidaModel } from '../model/zhida.ts';
import type { Access } from './access.ts';
import { type Delta, readFrame, readStream } from './chat-reply.ts';
import { type Message, messagesFor } from './conversation.ts';
import { refusalIn } from './refusals.ts';
import { rateOrQuota } from './rest.ts';
import { redactingWriter } from './secret.ts';
import { jsonOf, send } from './transport.ts';

interface ChatOptions {
  signal?: AbortSignal;
  onAnswer?: (piece: string) => void;
  onReasoning?: (piece: string) => void;
}

/** Every few characters come in a frame of about 200 bytes. */
const MAX_BYTES = 32 * 2 ** 20;

/** How many ordinary time-outs Zhida may think for in silence. */
const PATIENCE = 4;

/** Spends one chat, and never retries. An answer that is not whole is an error. */
export async function ask(
  access: Access,
  model: ZhidaModel,
  conversation: Message[],
  { signal, onAnswer, onReasoning }: ChatOptions = {},
): Promise<{ answer: string; reasoning: string }> {
  const body = { model, messages: messagesFor(model, conversation), stream: true };
  const whole = { answer: '', reasoning: '' };
  const writerOf = (part: keyof typeof whole, listener?: (piece: string) => void) =>
    redactingWriter(access.secret, (piece) => {
      whole[part] += piece;
      listener?.(piece);
    });
  const [answer, reasoning] = [writerOf('answer', onAnswer), writerOf('reasoning', onReasoning)];
  const onDelta = (delta: Delta) => {
    reasoning.write(delta.reasoning);
    answer.write(delta.content);
  };

  try {
    const silenceMs = access.navTimeoutMs * PATIENCE;
    const path = '/v1/chat/completions';
    const reply = await send(access, { path, body, silenceMs, maxBytes: MAX_BYTES, signal });
    if (reply.isStream && reply.status === 200) {
      await readStream(reply.text, access.secret, onDelta);
    } else {
      const plain = await jsonOf(reply, access.secret);
      const refusal = refusalIn(plain, reply.status, reply.retryAfterMs);
      if (refusal) throw refusal;
      readFrame(plain, onDelta);
    }
  } catch (error) {
    if (error instanceof ZhihuError && whole.answer)
      error.message += ` The answer is incomplete: it broke off after ${lengthOf(whole.answer)} characters.`;
    return rateOrQuota(error, access, 'zhida_openai', signal);
  }
  reasoning.end();
  answer.end();
  if (!whole.answer.trim()) throw new ZhihuError('SERVICE_ERROR', 'Zhida sent an empty answer.');
  return whole;
}
