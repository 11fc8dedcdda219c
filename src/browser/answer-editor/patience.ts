import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 50;

/** Waits on conditions from outside the page, whose own timers and frames slow down in a minimised window. */
export class Patience {
  constructor(
    readonly timeoutMs: number,
    private readonly signal: AbortSignal | undefined,
  ) {}

  pause(ms = POLL_MS): Promise<void> {
    return sleep(ms, undefined, { signal: this.signal });
  }

  /** The condition's first truthy value, or undefined once the time is up. */
  async until<Value>(
    condition: () => Value | Promise<Value>,
    timeoutMs = this.timeoutMs,
  ): Promise<Value | undefined> {
    const deadline = Date.now() + timeoutMs;
    for (;;) {
      this.signal?.throwIfAborted();
      const value = await condition();
      if (value) return value;
      if (Date.now() >= deadline) return undefined;
      await this.pause();
    }
  }
}
