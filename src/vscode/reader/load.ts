import type { Call } from '../../model/call.ts';
import { type Failure, toFailure, ZhihuError } from '../../model/error.ts';

/** The service has time-outs of its own. This one is for an owner that has stopped answering. */
const GIVE_UP_MS = 5 * 60_000;

/** One thing that a page waits for: running, failed or neither. */
export class Load {
  failure?: Failure;
  /** How many times in a row it has failed. */
  failures = 0;
  /** Runs the last attempt again. */
  retry = () => Promise.resolve();
  private running?: AbortController;

  constructor(private readonly changed: () => void) {}

  get busy(): boolean {
    return this.running !== undefined;
  }

  /** Takes the place of any run in progress. The result of a cancelled run is never applied. */
  async run<Result>(fetch: (call: Call) => Promise<Result>, apply: (result: Result) => void): Promise<void> {
    this.cancel();
    const mine = (this.running = new AbortController());
    this.failure = undefined;
    this.retry = () => this.run(fetch, apply);
    const finish = (failure?: Failure) => {
      if (this.running !== mine) return;
      this.running = undefined;
      this.failure = failure;
      this.failures = failure ? this.failures + 1 : 0;
      this.changed();
    };
    const deadline = setTimeout(() => {
      finish(toFailure(new ZhihuError('NETWORK_ERROR', 'No reply came in five minutes.')));
      mine.abort();
    }, GIVE_UP_MS).unref();

    try {
      const fetching = fetch({ signal: mine.signal });
      this.changed();
      const result = await fetching;
      if (this.running === mine) apply(result);
      finish();
    } catch (error) {
      finish(toFailure(error));
    } finally {
      clearTimeout(deadline);
    }
  }

  cancel(): void {
    this.running?.abort();
    this.running = undefined;
  }
}
