import type { Call } from '../../model/call.ts';
import { type Failure, toFailure } from '../../model/error.ts';
import type { Phrase } from '../../model/language.ts';

/** Counts the requests that one call causes. What came from a cache is free. */
export class RequestBudget {
  private used = 0;
  /** Why reading stopped early. */
  failure?: Failure;

  constructor(
    private readonly max: number,
    private readonly call: Call,
  ) {}

  get open(): boolean {
    return this.used < this.max && !this.failure;
  }

  /** A read without which there would be nothing to return. */
  need<Result>(message: Phrase, read: (call: Call) => Promise<Result>): Promise<Result> {
    this.call.onProgress?.({ message, done: this.used, total: this.max });
    return read({ ...this.call, onRequest: () => this.used++ });
  }

  /** A further read. It gives nothing once the budget is spent or a read has failed. */
  async want<Result>(message: Phrase, read: (call: Call) => Promise<Result>): Promise<Result | undefined> {
    if (!this.open) return undefined;
    try {
      return await this.need(message, read);
    } catch (error) {
      this.call.signal?.throwIfAborted();
      this.failure = toFailure(error);
      return undefined;
    }
  }
}
