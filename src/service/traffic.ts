import type { Call, Log } from '../model/call.ts';
import { toFailure } from '../model/error.ts';
import type { Hold } from '../model/status.ts';
import { WWW } from '../site/login.ts';
import { Refusal } from '../site/refusals.ts';
import type { LoginState } from './login-state.ts';
import type { Pace } from './pace/pace.ts';
import type { Queue } from './pace/queue.ts';

/** What a refusal means for everyone, and the record of each request. */
export class Traffic {
  /** The page whose zse-ck check last failed to finish. A window may get past it. */
  private stuckPage: string | undefined;
  private holdTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly pace: Pace,
    private readonly queue: Queue,
    private readonly login: LoginState,
    private readonly onChange: () => void,
    private readonly log: Log,
  ) {
    this.watchHold();
  }

  get hold(): Hold | null {
    const { hold } = this.pace;
    return hold && { reason: hold.reason, until: hold.until };
  }

  /** The page that waits for a person, if one does. */
  get troublePage(): string | undefined {
    const { hold } = this.pace;
    return hold && hold.reason !== 'throttled' ? hold.url : this.stuckPage;
  }

  /** Sends one request, and logs it by its path alone: a query can hold what the user searched for. */
  async record<Result>(
    kind: 'fetch' | 'open' | 'click',
    target: string,
    call: Call,
    send: () => Promise<Result>,
  ) {
    const started = Date.now();
    const line = (outcome: string) =>
      `${kind} ${target.split('?')[0]}${call.background ? ' (background)' : ''}: ${outcome}, ${Date.now() - started} ms`;
    try {
      const result = await send();
      this.log(line('ok'));
      return result;
    } catch (error) {
      this.log(line(error instanceof Refusal ? `refused, ${error.kind}` : toFailure(error).error));
      this.heed(error, kind === 'open' ? target : undefined);
      throw error;
    }
  }

  /** Applies a refusal to every process: a hold, or the end of the login. */
  heed(error: unknown, page?: string): void {
    if (!(error instanceof Refusal)) return;
    const { kind } = error;
    if (kind === 'signed_out') this.login.refused();
    if (kind === 'challenge' && page) this.stuckPage = page;
    if (kind !== 'human_check' && kind !== 'blocked' && kind !== 'throttled') return;
    this.pace.startHold(kind, error.pageUrl ?? page ?? `${WWW}/`);
    error.details.retry_after_ms = (this.hold?.until ?? 0) - Date.now();
    this.holdChanged();
  }

  personPassed(): void {
    this.stuckPage = undefined;
    if (!this.troublePage) return;
    this.pace.endHold();
    this.holdChanged();
  }

  stop(): void {
    clearTimeout(this.holdTimer);
  }

  private holdChanged(): void {
    this.watchHold();
    this.queue.advance();
    this.onChange();
  }

  private watchHold(): void {
    clearTimeout(this.holdTimer);
    if (this.hold)
      this.holdTimer = setTimeout(() => this.holdChanged(), this.hold.until - Date.now()).unref();
  }
}
