import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { Call } from '../model/call.ts';
import { messageOf, toFailure, ZhihuError } from '../model/error.ts';
import { ignore, Underway, within } from '../model/waiting.ts';
import { methods } from '../service/api/index.ts';
import type { Method } from '../service/api/method.ts';
import { createService, type OwnedService } from '../service/create-service.ts';
import type { Settings } from '../store/settings.ts';
import type { Claim } from './claim.ts';
import { serveGuest } from './guest.ts';
import type { Link, Listener, MethodName } from './link.ts';
import type { Answer } from './protocol.ts';
import { strictest } from './strictest.ts';

/** Reads under way get this long to finish, which is cheaper than the next owner sending them again. */
const GRACE_MS = 2000;
/** After handing over, time for the newer process to claim before this one's watchers reconnect. */
const HANDOVER_MS = 2000;

interface Member extends Listener {
  settings: Settings;
}

const isMethod = (name: string): name is MethodName => Object.hasOwn(methods, name);

/** This process as the owner: it runs the service for itself and for its guests. */
export class Host implements Link {
  readonly ended: Promise<void>;
  private readonly service: OwnedService;
  private readonly guests = new Set<Member>();
  private readonly calls = new Underway();
  private readonly mustFinish = new Underway();
  private readonly stopReads = new AbortController();
  private readonly hangUp = new AbortController();
  private leaving: Promise<void> | undefined;
  private markEnded: () => void = ignore;

  constructor(
    private readonly claim: Claim,
    readonly self: Member,
  ) {
    this.ended = new Promise((resolve) => (this.markEnded = resolve));
    setMaxListeners(0, this.stopReads.signal, this.hangUp.signal);
    const everyone = () => [self, ...this.guests];
    this.service = createService(
      () =>
        strictest(
          self.settings,
          [...this.guests].map((guest) => guest.settings),
        ),
      (status) => everyone().forEach((member) => member.onStatus(status)),
      (line) => everyone().forEach((member) => member.log(line)),
    );
    claim.server.on('connection', (socket) => serveGuest(socket, claim.token, this, this.hangUp.signal));
    self.log(`owner: this process (${process.pid})`);
    self.onStatus(this.service.status());
  }

  get isLeaving(): boolean {
    return this.stopReads.signal.aborted;
  }

  get isIdle(): boolean {
    return this.calls.count === 0;
  }

  /** Returns the function that lets the guest go. */
  admit(guest: Member): () => void {
    this.guests.add(guest);
    guest.onStatus(this.service.status());
    return () => {
      this.guests.delete(guest);
      this.service.reconsider();
    };
  }

  async call(name: string, input: unknown, call: Call): Promise<Answer> {
    if (this.isLeaving) return { leaving: true };
    if (!isMethod(name)) {
      const hint =
        'Restart the other editor windows and agents that use Zhihu, so that all run the same version.';
      return toFailure(
        new ZhihuError('SERVICE_ERROR', `The process that owns the browser has no "${name}".`, { hint }),
      );
    }
    const { write }: Method = methods[name];
    const stoppable = !write && name !== 'login' && name !== 'logout';
    const run = () => this.run(name, input, call, stoppable);
    try {
      return { ok: true, value: await this.calls.track(stoppable ? run : () => this.mustFinish.track(run)) };
    } catch (error) {
      return stoppable && this.isLeaving ? { leaving: true } : toFailure(error);
    }
  }

  /** Leaves for a process that speaks a newer protocol. */
  handOver(): void {
    this.leaving ??= this.leave().then(() =>
      sleep(HANDOVER_MS, undefined, { ref: false }).then(this.markEnded, ignore),
    );
  }

  async close(): Promise<void> {
    if (this.leaving) return;
    await (this.leaving = this.leave().then(this.markEnded));
  }

  private async run(name: MethodName, input: unknown, call: Call, stoppable: boolean): Promise<unknown> {
    const parsed = methods[name].input.safeParse(input);
    if (!parsed.success) throw new ZhihuError('INVALID_PARAM', z.prettifyError(parsed.error));
    // Not AbortSignal.any, which on Node 20 leaks for as long as the longest-lived signal.
    const stop = new AbortController();
    const signals = [call.signal, stoppable ? this.stopReads.signal : undefined];
    const abort = () => stop.abort();
    for (const signal of signals) signal?.addEventListener('abort', abort);
    if (signals.some((signal) => signal?.aborted)) abort();
    try {
      // The input has just been parsed by this very method's schema, which TypeScript cannot follow.
      const handler = (await this.service.handlersFor(name))[name] as (
        input: unknown,
        call: Call,
      ) => Promise<unknown>;
      return await handler(parsed.data, { ...call, signal: stop.signal });
    } finally {
      for (const signal of signals) signal?.removeEventListener('abort', abort);
    }
  }

  private async leave(): Promise<void> {
    if (!this.isIdle) await within(GRACE_MS, this.calls.none(), ignore);
    while (this.mustFinish.count > 0) await this.mustFinish.none();
    this.stopReads.abort();
    try {
      await this.service.close();
      this.claim.release();
    } catch (error) {
      this.self.log(`owner: could not leave tidily: ${messageOf(error)}`);
    }
    this.hangUp.abort();
  }
}
