import { createParser } from 'eventsource-parser';
import * as z from 'zod';
import { ZhihuError } from '../model/error.ts';
import { clip } from '../model/text.ts';
import { notUnderstood, refusalIn } from './refusals.ts';
import { parseRedacted } from './transport.ts';

export interface Delta {
  content: string;
  reasoning: string;
}

const textSchema = z.object({ content: z.string().nullish(), reasoning_content: z.string().nullish() });
const frameSchema = z.object({
  choices: z.array(
    z.object({
      delta: textSchema.nullish(),
      message: textSchema.nullish(),
      finish_reason: z.string().nullish(),
    }),
  ),
});

/** Passes on the text of one stream frame or of a plain reply, and says whether the answer is now whole. */
export function readFrame(frame: unknown, onDelta: (delta: Delta) => void): boolean {
  const refusal = refusalIn(frame);
  if (refusal) throw refusal;
  const choices = frameSchema.safeParse(frame).data?.choices;
  if (!choices) throw notUnderstood();
  const { delta, message, finish_reason } = choices[0] ?? {};
  const text = delta ?? message;
  onDelta({ content: text?.content ?? '', reasoning: text?.reasoning_content ?? '' });
  if (finish_reason && finish_reason !== 'stop')
    throw new ZhihuError('SERVICE_ERROR', `Zhida stopped early (${clip(finish_reason, 50)}).`);
  return finish_reason === 'stop';
}

/** Resolves only once the server has said that the answer is whole. */
export async function readStream(
  text: AsyncIterable<string>,
  secret: string,
  onDelta: (delta: Delta) => void,
): Promise<void> {
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data.trim()) });
  const finishedBy = (piece: string) => {
    parser.feed(piece);
    return events
      .splice(0)
      .filter(Boolean)
      .some((data) => data === '[DONE]' || readFrame(parseRedacted(data, secret), onDelta));
  };
  for await (const piece of text) if (finishedBy(piece)) return;
  throw new ZhihuError('NETWORK_ERROR', 'The stream ended before Zhida had finished.');
}
