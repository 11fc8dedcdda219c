import type { Socket } from 'node:net';
import {
  createMessageConnection,
  type MessageConnection,
  SocketMessageReader,
  SocketMessageWriter,
} from 'vscode-jsonrpc/node';
import * as z from 'zod';
import { progressSchema } from '../model/call.ts';
import { failureSchema } from '../model/error.ts';
import { ignore } from '../model/waiting.ts';

/** Raised for any change that an older process would misread. `hello` and its answer never change. */
export const PROTOCOL = 1;

export const MAX_HELLO_BYTES = 2 ** 16;
/** Room for an answer's pictures, in base64. */
export const MAX_MESSAGE_BYTES = 2 ** 28;

export const helloSchema = z.object({ token: z.string(), protocol: z.number(), settings: z.unknown() });

/** `leaving`: nothing was started; wait for the socket to close, then ask the next owner. */
export const answerSchema = z.union([
  z.object({ ok: z.literal(true), value: z.unknown().optional() }),
  z.object({ leaving: z.literal(true) }),
  failureSchema,
]);
export type Answer = z.infer<typeof answerSchema>;

export const requestSchema = z.object({
  id: z.number(),
  method: z.string(),
  input: z.unknown(),
  background: z.boolean().optional(),
});

/** News of a call under way. Without `progress`, it has sent a request. */
export const newsSchema = z.object({ id: z.number(), progress: progressSchema.optional() });

/** JSON-RPC over `socket`, which is dropped when one message grows past `limit()`. */
export function openChannel(socket: Socket, limit: () => number): MessageConnection {
  const reader = new SocketMessageReader(socket);
  const writer = new SocketMessageWriter(socket);
  let bytes = 0;
  const channel = createMessageConnection(reader, writer, undefined, {
    messageStrategy: {
      handleMessage: (message, next) => {
        bytes = 0;
        return next(message);
      },
    },
  });
  socket.on('data', (chunk: Buffer) => {
    if ((bytes += chunk.length) > limit()) socket.destroy();
  });
  socket.on('error', ignore);
  socket.on('close', () => channel.dispose());
  reader.onError(() => socket.destroy());
  return channel;
}

/** A peer that has gone no longer needs to know. */
export function tell(channel: MessageConnection, method: string, news: object): void {
  try {
    channel.sendNotification(method, news).catch(ignore);
  } catch {
    // The channel has closed.
  }
}
