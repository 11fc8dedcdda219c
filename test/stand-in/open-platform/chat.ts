import { setTimeout as sleep } from 'node:timers/promises';
import { reasoning, translation } from './content.ts';

const models = ['zhida-fast-1p5', 'zhida-thinking-1p5', 'zhida-agent'];

export const chatError = (message, type, code) => ({ error: { message, type, param: null, code } });

/** What is wrong with a request, as the platform would put it. */
export function chatRefusal({ model, messages }) {
  const invalid = (message, code) => chatError(message, 'invalid_request_error', code);
  if (!models.includes(model)) return invalid(`The model ${model} does not exist`, 'model_not_found');
  if (!messages?.length) return invalid('messages is required', 'missing_required_parameter');
  // The next two are guesses, on the strict side of what is documented.
  if (messages.some(({ role }) => role !== 'user' && role !== 'assistant'))
    return invalid('unsupported role', 'invalid_parameter');
  if (model === 'zhida-agent' && messages.length > 1)
    return invalid('zhida-agent takes one message', 'invalid_parameter');
  return undefined;
}

const pieces = (text) => text.match(/.{1,6}/gsu) ?? [];

export async function replyToChat(response, { model, messages, stream }, fault, { answer, pieceDelayMs }) {
  const content = /翻译/.test(messages.at(-1).content) ? translation : answer;
  const thinks = model === 'zhida-thinking-1p5';
  const head = { id: 'chatcmpl-stand-in', created: 1777119428, model };
  if (!stream || fault === 'not-streamed') {
    const message = { role: 'assistant', content, ...(thinks && { reasoning_content: reasoning }) };
    const choices = [{ index: 0, message, finish_reason: 'stop' }];
    response.writeHead(200, { 'content-type': 'application/json' });
    return response.end(JSON.stringify({ ...head, object: 'chat.completion', choices }));
  }

  // Each frame leaves in two writes, parted inside a character where it has one of several bytes.
  const send = async (frame) => {
    const bytes = Buffer.from(`${frame}\n\n`);
    const cut = bytes.findIndex((byte) => byte > 0x7f) + 1 || 3;
    response.write(bytes.subarray(0, cut));
    await sleep(pieceDelayMs);
    response.write(bytes.subarray(cut));
  };
  const chunk = (delta, finish_reason = null, more = {}) => {
    const choices = [{ index: 0, delta, finish_reason }];
    return send(`data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', choices, ...more })}`);
  };

  response.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8' });
  await send(': keep-alive');
  await chunk({ role: 'assistant' });
  for (const piece of thinks ? pieces(reasoning) : []) await chunk({ reasoning_content: piece });
  const all = fault === 'empty-answer' ? [] : pieces(content);
  for (const piece of fault ? all.slice(0, 3) : all) await chunk({ content: piece });
  await send(': keep-alive');

  switch (fault) {
    case 'stops-early':
      return response.end();
    case 'connection-cut':
      return response.socket.end();
    case 'falls-silent':
      return;
    case 'only-keep-alive':
      while (!response.destroyed) await send(': keep-alive').then(() => sleep(20));
      return;
    case 'bad-frame':
      await send('data: {"choices": [');
      break;
    case 'mid-stream-error':
      await chunk({}, 'error', chatError('upstream model failed', 'server_error', 'internal_error'));
      break;
    default:
      await chunk({}, fault === 'length' ? 'length' : 'stop');
  }
  await send('data: [DONE]');
  response.end();
}
