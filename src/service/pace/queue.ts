import type { Call } from '../../model/call.ts';
import { cancelled, ZhihuError } from '../../model/error.ts';
import type { Phrase } from '../../model/language.ts';
import type { Hold } from '../../model/status.ts';
import { Underway } from '../../model/waiting.ts';
import { meaningOf } from '../../site/refusals.ts';
import { ARRIVAL_MS, type Pace } from './pace.ts';

/** A person is told to come back rather than kept waiting longer. */
const MAX_WAIT_MS = 30_000;
/** A shorter wait is the ordinary interval, and not worth showing. */
const NOTABLE_WAIT_MS = 2500;

// Symbols, so that they survive `{ ...call }` and cannot come over the socket.
const reservation = Symbol('reservation');
const attended = Symbol('attended');
type QueuedCall = Call & { [reservation]?: { left: number }; [attended]?: true };

/** Marks the requests of a person who is dealing with a check or block. They alone pass its hold. */
export const attending = (call: Call): QueuedCall => ({ ...call, [attended]: true });

export const isReserved = (call: QueuedCall) => call[reservation] !== undefined;

interface Ticket {
  call: QueuedCall;
  grant(): void;
  refuse(error: Error): void;
  announced?: boolean;
}

const rank = ({ call }: { call: QueuedCall }) =>
  isReserved(call) || call[attended] ? 0 : call.background ? 2 : 1;

export function holdError({ reason, until }: Hold): ZhihuError {
  const retry_after_ms = Math.max(0, until - Date.now());
  const pause = `Requests are paused for up to ${Math.ceil(retry_after_ms / 60_000)} min.`;
  const [code, message] = meaningOf(reason);
  return new ZhihuError(code, `${message} ${pause}`, { retry_after_ms });
}

/** Background work gets no error, so its progress must say what a person can do. */
function holdNews(hold: Hold, seconds: number): Phrase {
  const { message } = holdError(hold);
  if (hold.reason === 'throttled') return { en: message, zh: `知乎要求暂停，等待 ${seconds} 秒` };
  return {
    en: `${message} To go on sooner, run \`zhihu-mcp login\` or "Zhihu: Show Browser Window".`,
    zh: `知乎要求暂停或验证，最多等待 ${seconds} 秒。在浏览器窗口中完成验证即可继续`,
  };
}

/** Decides whose request goes next, and when: a write, then people, then background work. */
export class Queue {
  waitingUntil: number | null = null;
  private tickets: Ticket[] = [];
  private readonly reservations = new Set<{ left: number }>();
  private readonly writes = new Underway();
  private busy = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly pace: Pace,
    private readonly onChange: () => void,
  ) {}

  /** Throws what `turn` would refuse with at once, so that no browser is started in vain. */
  admit(call: QueuedCall): void {
    if (call.signal?.aborted) throw cancelled();
    const hold = this.holdOn(call);
    if (hold && rank({ call }) < 2) throw holdError(hold);
    if (rank({ call }) !== 1) return;
    const ahead = this.tickets.filter((ticket) => rank(ticket) < 2).length + Number(this.busy);
    this.refuseLongWait(this.pace.earliest({ ahead, reserved: this.reserved() }));
  }

  /** Runs `send` in the call's turn. `send` calls `depart` just before its request; without that, the turn is free. */
  async turn<Result>(call: QueuedCall, send: (depart: () => void) => Promise<Result>): Promise<Result> {
    this.admit(call);
    await this.wait(call);
    let answered: (() => void) | undefined;
    let overdue: NodeJS.Timeout | undefined;
    let over = false;
    let held = false;
    const end = () => {
      if (over) return;
      over = true;
      clearTimeout(overdue);
      try {
        answered?.();
      } catch {
        // The later time saved at departure stands.
      }
      this.busy = false;
      this.advance();
    };
    const depart = () => {
      if (call.signal?.aborted) throw cancelled();
      // A slow reply to an earlier request may have started a hold since the turn was given.
      const hold = this.holdOn(call);
      held = hold !== null;
      if (hold) throw holdError(hold);
      answered = this.pace.depart(rank({ call }) === 2);
      if (call[reservation]?.left) call[reservation].left--;
      call.onRequest?.();
      // A stalled reply must not hold up everyone else.
      overdue = setTimeout(end, ARRIVAL_MS);
    };
    return send(depart)
      .finally(end)
      .catch((error: unknown) => {
        if (held && rank({ call }) === 2) return this.turn(call, send);
        throw error;
      });
  }

  async reserving<Result>(
    requests: number,
    call: Call,
    work: (call: Call) => Promise<Result>,
  ): Promise<Result> {
    if (isReserved(call)) return work(call);
    const share = { left: requests };
    const reserved: QueuedCall = { ...call, [reservation]: share };
    this.admit(reserved);
    this.refuseLongWait(this.pace.earliest({ reserved: this.reserved() + requests - 1 }));
    this.reservations.add(share);
    try {
      return await this.writes.track(() => work(reserved));
    } finally {
      this.reservations.delete(share);
      this.advance();
    }
  }

  writesDone(): Promise<void> {
    return this.writes.none();
  }

  /** Looks at the queue again. Called whenever the hold or the limits have changed. */
  advance(): void {
    clearTimeout(this.timer);
    for (const ticket of this.tickets.filter((ticket) => rank(ticket) < 2)) {
      const hold = this.holdOn(ticket.call);
      if (hold) ticket.refuse(holdError(hold));
    }
    if (this.busy) return;
    const [next] = this.tickets;
    const at = next && this.timeFor(next);
    const wait = (at ?? 0) - Date.now();
    if (next && wait <= 0) {
      this.busy = true;
      next.grant();
    } else if (next) {
      this.timer = setTimeout(() => this.advance(), wait);
    }
    const shown = at && (wait > NOTABLE_WAIT_MS || (wait > 0 && this.waitingUntil)) ? Math.round(at) : null;
    if (shown) this.announce(Math.ceil(wait / 1000));
    if (shown === this.waitingUntil) return;
    this.waitingUntil = shown;
    this.onChange();
  }

  private announce(seconds: number): void {
    const message = this.pace.hold
      ? holdNews(this.pace.hold, seconds)
      : { en: `Waiting ${seconds} s to keep a safe pace`, zh: `为保持安全的访问频率，等待 ${seconds} 秒` };
    for (const ticket of this.tickets.filter(({ announced }) => !announced)) {
      ticket.announced = true;
      ticket.call.onProgress?.({ message });
    }
  }

  private wait(call: QueuedCall): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.tickets = this.tickets.filter((other) => other !== ticket);
        call.signal?.removeEventListener('abort', cancel);
      };
      const ticket: Ticket = {
        call,
        grant: () => (leave(), resolve()),
        refuse: (error) => (leave(), reject(error)),
      };
      const cancel = () => {
        ticket.refuse(cancelled());
        this.advance();
      };
      call.signal?.addEventListener('abort', cancel);
      this.tickets = [...this.tickets, ticket].sort((one, other) => rank(one) - rank(other));
      this.advance();
    });
  }

  private timeFor(ticket: Ticket): number {
    const reserved = rank(ticket) === 0 ? 0 : this.reserved();
    const paced = this.pace.earliest({ reserved, background: rank(ticket) === 2 });
    return Math.max(paced, this.holdOn(ticket.call)?.until ?? 0);
  }

  private holdOn(call: QueuedCall): Hold | null {
    const { hold } = this.pace;
    return call[attended] && hold?.reason !== 'throttled' ? null : hold;
  }

  private reserved(): number {
    return [...this.reservations].reduce((sum, { left }) => sum + left, 0);
  }

  private refuseLongWait(at: number): void {
    const retry_after_ms = Math.ceil(at - Date.now());
    if (retry_after_ms <= MAX_WAIT_MS) return;
    const message = `To keep the account safe, the next request must wait ${Math.ceil(retry_after_ms / 1000)} s.`;
    throw new ZhihuError('RATE_LIMITED', message, { retry_after_ms });
  }
}
