import type { Call } from '../../model/call.ts';
import { cancelled, hasCode } from '../../model/error.ts';

/** How long a background request that has been sent may take, before a person's own replaces it. */
const GRACE_MS = 1500;

/** One piece of work and everyone who waits for it. It stops only when all of them have left. */
class Flight<Result> {
  readonly result: Promise<Result>;
  isBackground: boolean;
  private readonly callers = new Set<Call>();
  private attempt = new AbortController();
  private hasSent = false;
  private hurry?: NodeJS.Timeout;

  constructor(
    work: (call: Call) => Promise<Result>,
    first: Call,
    private readonly onEnd: () => void,
  ) {
    this.isBackground = Boolean(first.background);
    // Deferred, so that the first caller has joined by the time the work reports anything.
    this.result = Promise.resolve()
      .then(() => this.run(work))
      .finally(() => {
        clearTimeout(this.hurry);
        onEnd();
      });
  }

  join(call: Call): Promise<Result> {
    const caller = { ...call };
    this.callers.add(caller);
    if (this.isBackground && !call.background) {
      this.isBackground = false;
      if (this.hasSent) this.hurry = setTimeout(() => this.restart(), GRACE_MS);
      else this.restart();
    }
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.callers.delete(caller);
        reject(cancelled());
        if (this.callers.size > 0) return;
        this.onEnd();
        clearTimeout(this.hurry);
        this.attempt.abort();
      };
      call.signal?.addEventListener('abort', leave, { once: true });
      void this.result.then(resolve, reject).finally(() => call.signal?.removeEventListener('abort', leave));
    });
  }

  /** Takes the work out of the background queue; `run` then starts it again at a person's priority. */
  private restart(): void {
    const slow = this.attempt;
    this.attempt = new AbortController();
    slow.abort();
  }

  private async run(work: (call: Call) => Promise<Result>): Promise<Result> {
    const { attempt } = this;
    if (attempt.signal.aborted) throw cancelled();
    try {
      return await work({
        signal: attempt.signal,
        background: this.isBackground,
        onProgress: (progress) => this.callers.forEach((caller) => caller.onProgress?.(progress)),
        onRequest: () => {
          this.hasSent = true;
          this.callers.forEach((caller) => caller.onRequest?.());
        },
      });
    } catch (error) {
      if (attempt === this.attempt) throw error;
      return this.run(work);
    }
  }
}

/** Merges identical work in flight. */
export class Flights<Result> {
  private readonly flights = new Map<string, Flight<Result>>();

  async share(key: string, call: Call, work: (call: Call) => Promise<Result>): Promise<Result> {
    if (call.signal?.aborted) throw cancelled();
    const flight: Flight<Result> =
      this.flights.get(key) ??
      new Flight(work, call, () => {
        if (this.flights.get(key) === flight) this.flights.delete(key);
      });
    this.flights.set(key, flight);
    try {
      return await flight.join(call);
    } catch (error) {
      // Background work waits where a person is refused, so it tries again on its own terms.
      if (call.background && !flight.isBackground && hasCode(error, 'RATE_LIMITED'))
        return this.share(key, call, work);
      throw error;
    }
  }

  /** Work under way goes on for those who wait for it, but nobody else joins it. */
  detach(): void {
    this.flights.clear();
  }
}
