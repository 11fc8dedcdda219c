import path from 'node:path';
import * as z from 'zod';
import { type Hold, holdSchema } from '../../model/status.ts';
import type { Settings } from '../../store/settings.ts';
import { StateFile } from '../../store/state-file.ts';

const MINUTE_MS = 60_000;
const BACKGROUND_PER_MINUTE = 12;
/** Under a lower limit too, there is room left for a person. */
const BACKGROUND_SHARE = 0.6;
const JITTER = 0.2;
/** By this time a request has surely reached Zhihu, answered or not. */
export const ARRIVAL_MS = 5000;

/** Zhihu does not say how long its refusals last, so these are guesses on the cautious side. */
const coolDownMs: Record<Hold['reason'], number> = {
  throttled: 2 * MINUTE_MS,
  human_check: 10 * MINUTE_MS,
  blocked: 30 * MINUTE_MS,
};

const paceSchema = z.object({
  version: z.literal(1),
  /** Each request of the last minute, at the latest time that it can have reached Zhihu. */
  sent: z.array(z.object({ at: z.number(), background: z.boolean() })),
  /** The interval owed after the last of them, so that a laxer owner cannot shorten it. */
  gap: z.number(),
  hold: holdSchema.extend({ url: z.string() }).nullable(),
});
type State = z.infer<typeof paceSchema>;

type Limits = Pick<Settings, 'home' | 'minIntervalMs' | 'maxPerMinute'>;

/** When requests were sent and when the next may be. It is on disk before each one, for the next owner. */
export class Pace {
  private readonly file: StateFile<State>;
  private readonly state: State;

  constructor(private readonly limits: () => Limits) {
    this.file = new StateFile(path.join(limits().home, 'pace.json'), paceSchema);
    this.state = this.file.read() ?? { version: 1, sent: [], gap: 0, hold: null };
    this.pullBack(Date.now());
  }

  get hold(): State['hold'] {
    return this.state.hold && this.state.hold.until > Date.now() ? this.state.hold : null;
  }

  /** `url` is the page on which a person can deal with it. */
  startHold(reason: Hold['reason'], url: string): void {
    // A 429 in the middle of a check or block must not cut that longer pause short.
    const until = Math.max(Date.now() + coolDownMs[reason], this.hold?.until ?? 0);
    this.state.hold = { reason, until, url };
    this.save();
  }

  endHold(): void {
    this.state.hold = null;
    this.save();
  }

  /** When a request could go, with `ahead` others before it and `reserved` of the allowance set aside. */
  earliest({ ahead = 0, reserved = 0, background = false }): number {
    const { minIntervalMs, maxPerMinute } = this.limits();
    const now = Date.now();
    const { sent, gap } = this.state;
    this.pullBack(now);
    const times = sent.map(({ at }) => at);
    const roomAt = (list: number[], allowance: number) =>
      (list.at(-Math.max(1, allowance)) ?? -Infinity) + MINUTE_MS;
    let at = Math.max(now, (times.at(-1) ?? -Infinity) + Math.max(gap, minIntervalMs));
    for (let place = 0; ; place++) {
      at = Math.max(at, roomAt(times, maxPerMinute - reserved));
      if (place === ahead) break;
      times.push(at);
      at += minIntervalMs * (1 + JITTER / 2);
    }
    if (!background) return at;
    const allowance = Math.min(BACKGROUND_PER_MINUTE, Math.floor(maxPerMinute * BACKGROUND_SHARE));
    const backgroundTimes = sent.filter((request) => request.background).map((request) => request.at);
    return Math.max(at, roomAt(backgroundTimes, allowance));
  }

  /**
   * Records a request about to be sent, and returns the function to call once it is answered. The interval runs
   * from then, so that no delay inside the browser can bring two requests closer together.
   */
  depart(background: boolean): () => void {
    const now = Date.now();
    const request = { at: now + ARRIVAL_MS, background };
    this.state.sent = [...this.state.sent.filter(({ at }) => at > now - MINUTE_MS), request];
    this.state.gap = Math.round(this.limits().minIntervalMs * (1 + JITTER * Math.random()));
    this.save();
    return () => {
      request.at = Date.now();
      this.save();
    };
  }

  /** A time in the future is a request not yet answered, or a clock that was set back. */
  private pullBack(now: number): void {
    const { sent, hold } = this.state;
    for (const request of sent) request.at = Math.min(request.at, now);
    if (hold) hold.until = Math.min(hold.until, now + Math.max(...Object.values(coolDownMs)));
  }

  private save(): void {
    this.file.write(this.state, { fsync: false });
  }
}
