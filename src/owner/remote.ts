import type { Socket } from 'node:net';
import { CancellationTokenSource, type MessageConnection } from 'vscode-jsonrpc/node';
import * as z from 'zod';
import type { Call } from '../model/call.ts';
import { fromFailure, ZhihuError } from '../model/error.ts';
import { statusSchema } from '../model/status.ts';
import { ignore, within } from '../model/waiting.ts';
import { methods } from '../service/api/index.ts';
import type { Settings } from '../store/settings.ts';
import type { OwnerRecord } from './claim.ts';
import type { Link, Listener, MethodName } from './link.ts';
import {
  type Answer,
  answerSchema,
  MAX_MESSAGE_BYTES,
  newsSchema,
  openChannel,
  PROTOCOL,
} from './protocol.ts';

const PING_MS = 4000;
/** Counted in pings and not by the clock, so that waking from sleep is no time-out. */
const MAX_SILENT_PINGS = 4;

const logSchema = z.object({ line: z.string() });

export const notAnswering = (who: string) =>
  new ZhihuError('BROWSER_ERROR', `${who}, which owns the browser, is not answering.`, {
    hint: 'Resume or end that process (an editor window, an agent or a zhihu-mcp command). Another then takes over.',
  });

/** The link to an owner in another process. */
export class Remote implements Link {
  readonly ended: Promise<void>;
  private readonly channel: MessageConnection;
  private readonly calls = new Map<number, Call>();
  private lastId = 0;

  /** Undefined when that owner is leaving or has gone. */
  static async greet(socket: Socket, owner: OwnerRecord, settings: Settings, listener: Listener) {
    const remote = new Remote(socket, listener);
    const patience = PING_MS * MAX_SILENT_PINGS;
    const frozen = () => {
      throw notAnswering(`Process ${owner.pid}`);
    };
    try {
      const hello = { token: owner.token, protocol: PROTOCOL, settings };
      const answer = await within(patience, remote.ask('hello', hello), frozen);
      if (answer === 'lost' || 'leaving' in answer)
        return await within(patience, remote.ended.then(ignore), frozen);
      if (!answer.ok) throw fromFailure(answer);
    } catch (error) {
      socket.destroy();
      throw error;
    }
    listener.log(`owner: process ${owner.pid}`);
    remote.keepChecking();
    return remote;
  }

  private constructor(
    private readonly socket: Socket,
    listener: Listener,
  ) {
    this.ended = new Promise((resolve) => socket.on('close', () => resolve()));
    this.channel = openChannel(socket, () => MAX_MESSAGE_BYTES);
    this.channel.onNotification('status', (status: unknown) => listener.onStatus(statusSchema.parse(status)));
    this.channel.onNotification('log', (entry: unknown) => listener.log(logSchema.parse(entry).line));
    this.channel.onNotification('news', (news: unknown) => {
      const { id, progress } = newsSchema.parse(news);
      if (progress) this.calls.get(id)?.onProgress?.(progress);
      else this.calls.get(id)?.onRequest?.();
    });
    this.channel.listen();
  }

  async call(method: MethodName, input: unknown, call: Call): Promise<Answer | 'lost'> {
    if (this.socket.destroyed) return { leaving: true };
    const id = ++this.lastId;
    this.calls.set(id, call);
    const answer = await this.ask('call', { id, method, input, background: call.background }, call.signal);
    this.calls.delete(id);
    if (answer === 'lost' || !('ok' in answer) || !answer.ok) return answer;
    return { ok: true, value: methods[method].output.parse(answer.value) };
  }

  close(): Promise<void> {
    this.socket.destroy();
    return this.ended;
  }

  private async ask(method: string, params: object, signal?: AbortSignal): Promise<Answer | 'lost'> {
    const source = new CancellationTokenSource();
    const cancel = () => source.cancel();
    signal?.addEventListener('abort', cancel);
    try {
      return answerSchema.parse(await this.channel.sendRequest(method, params, source.token));
    } catch {
      this.socket.destroy();
      return 'lost';
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** A frozen owner keeps its socket open, so only silence gives it away. */
  private keepChecking(): void {
    let silent = 0;
    const timer = setInterval(() => {
      if (this.calls.size === 0 || this.socket.destroyed) return;
      if (++silent > MAX_SILENT_PINGS) this.socket.destroy();
      else this.channel.sendRequest('ping').then(() => (silent = 0), ignore);
    }, PING_MS).unref();
    void this.ended.then(() => clearInterval(timer));
  }
}
