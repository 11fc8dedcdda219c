import { cancelled } from './error.ts';

/** Settles as `work` does, unless the caller cancels first. The work itself goes on. */
export function unlessCancelled<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const cancel = () => reject(cancelled());
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
  });
}

/** Settles as `work` does, or as `late` does after `ms`. The work itself goes on. */
export function within<Result>(ms: number, work: Promise<Result>, late: () => Result): Promise<Result> {
  let timer: ReturnType<typeof setTimeout>;
  const expired = new Promise((resolve) => (timer = setTimeout(resolve, ms))).then(late);
  return Promise.race([work, expired]).finally(() => clearTimeout(timer));
}

export const ignore = () => undefined;

/** Counts work under way, for whoever must wait until there is none. */
export class Underway {
  count = 0;
  private waiters: (() => void)[] = [];

  async track<Result>(work: () => Promise<Result>): Promise<Result> {
    this.count++;
    try {
      return await work();
    } finally {
      if (--this.count === 0) for (const wake of this.waiters.splice(0)) wake();
    }
  }

  async none(): Promise<void> {
    while (this.count > 0) await new Promise<void>((resolve) => this.waiters.push(resolve));
  }
}
