import { timingSafeEqual } from 'node:crypto';
import { realpathSync } from 'node:fs';
import type { Socket } from 'node:net';
import path from 'node:path';
import type { CancellationToken } from 'vscode-jsonrpc/node';
import { toFailure, ZhihuError } from '../model/error.ts';
import { settingsSchema } from '../store/settings.ts';
import type { Host } from './host.ts';
import {
  type Answer,
  helloSchema,
  MAX_HELLO_BYTES,
  MAX_MESSAGE_BYTES,
  openChannel,
  PROTOCOL,
  requestSchema,
  tell,
} from './protocol.ts';

const refusal = (message: string, hint: string) =>
  toFailure(new ZhihuError('BROWSER_ERROR', message, { hint }));

function isToken(given: string, token: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(token)];
  return one.length === other.length && timingSafeEqual(one, other);
}

/** One folder can have several names, and a profile need not exist yet. */
function realFolder(folder: string): string {
  try {
    return realpathSync.native(folder);
  } catch {
    const parent = path.dirname(folder);
    return parent === folder ? folder : path.join(realFolder(parent), path.basename(folder));
  }
}

function settleProtocol(theirs: number, host: Host): Answer {
  const owner = `Process ${process.pid}, which owns the browser,`;
  if (theirs < PROTOCOL) {
    return refusal(
      `${owner} runs a newer version.`,
      'Update this program, then restart it or reload its window.',
    );
  }
  if (!host.isIdle) {
    return refusal(
      `${owner} runs an older version and is busy.`,
      'Try again when it has finished, or restart it.',
    );
  }
  host.handOver();
  return { leaving: true };
}

/** The owner's side of one connection. Nothing is answered before a `hello` with the right token. */
export function serveGuest(socket: Socket, token: string, host: Host, hangUp: AbortSignal): void {
  let dismiss: (() => void) | undefined;
  const underway = new Set<AbortController>();
  const channel = openChannel(socket, () => (dismiss ? MAX_MESSAGE_BYTES : MAX_HELLO_BYTES));
  // Answers already written must still arrive; a frozen guest must not keep this process alive.
  const end = () => setTimeout(() => socket.end().unref(), 20);
  hangUp.addEventListener('abort', end);
  socket.on('close', () => {
    hangUp.removeEventListener('abort', end);
    for (const call of underway) call.abort();
    dismiss?.();
  });

  const dropStranger = (): Answer => {
    socket.destroy();
    return { leaving: true };
  };

  const greet = (params: unknown): Answer => {
    const hello = helloSchema.safeParse(params).data;
    if (dismiss || !hello || !isToken(hello.token, token)) return dropStranger();
    if (host.isLeaving) return { leaving: true };
    if (hello.protocol !== PROTOCOL) return settleProtocol(hello.protocol, host);
    const settings = settingsSchema.parse(hello.settings);
    const ours = host.self.settings.profileDir;
    if (realFolder(settings.profileDir) !== realFolder(ours)) {
      return refusal(
        `Process ${process.pid} is using the profile ${ours} for this home folder, not ${settings.profileDir}.`,
        'Give every program the same ZHIHU_MCP_PROFILE_DIR, or give each account its own ZHIHU_MCP_HOME.',
      );
    }
    dismiss = host.admit({
      settings,
      onStatus: (status) => tell(channel, 'status', status),
      log: (line) => tell(channel, 'log', { line }),
    });
    return { ok: true };
  };

  channel.onRequest('hello', (params: unknown): object => greet(params));
  channel.onRequest('ping', () => null);

  channel.onRequest('call', async (params: unknown, cancellation: CancellationToken) => {
    if (!dismiss) return dropStranger();
    const { id, method, input, background } = requestSchema.parse(params);
    const stop = new AbortController();
    if (cancellation.isCancellationRequested) stop.abort();
    cancellation.onCancellationRequested(() => stop.abort());
    underway.add(stop);
    const answer = await host.call(method, input, {
      background,
      signal: stop.signal,
      onProgress: (progress) => tell(channel, 'news', { id, progress }),
      onRequest: () => tell(channel, 'news', { id }),
    });
    underway.delete(stop);
    return answer;
  });

  channel.listen();
  socket.resume();
}
