import type { Call, Progress } from '../../model/call.ts';
import { hasCode, ZhihuError } from '../../model/error.ts';
import type { Author } from '../../model/member.ts';
import { ignore, unlessCancelled } from '../../model/waiting.ts';
import { isRefusal } from '../../site/refusals.ts';
import type { BrowserGateway } from '../gateway.ts';
import { attending, holdError } from '../pace/queue.ts';
import type { Parts } from '../parts.ts';
import { passCheck, signInByQr, signInByWindow } from './steps.ts';

type Way = 'qr' | 'window';

/** Enough for: refused while headless, a check, the scan, and asking who it was. */
const MAX_ROUNDS = 5;

interface Attempt {
  result: Promise<Author>;
  callers: Set<Call>;
  stop: AbortController;
  latest?: Progress;
}

/** One sign-in at a time: whoever asks meanwhile sees the same code, and it ends when nobody waits for it. */
export class SignIn {
  private attempt: Attempt | undefined;

  constructor(
    private readonly parts: Parts,
    private readonly gateway: BrowserGateway,
  ) {}

  async join(by: Way, call: Call): Promise<Author> {
    while (this.attempt?.stop.signal.aborted) await this.ended();
    const attempt = (this.attempt ??= this.begin(by));
    attempt.callers.add(call);
    if (attempt.latest) call.onProgress?.(attempt.latest);
    try {
      return await unlessCancelled(attempt.result, call.signal);
    } finally {
      attempt.callers.delete(call);
      if (attempt.callers.size === 0) attempt.stop.abort();
    }
  }

  async cancel(): Promise<void> {
    this.attempt?.stop.abort();
    await this.ended();
  }

  private async ended(): Promise<void> {
    await this.attempt?.result.catch(ignore);
  }

  private begin(by: Way): Attempt {
    const { loginTimeoutMs } = this.parts.settings();
    const stop = new AbortController();
    let late = false;
    const timer = setTimeout(() => {
      late = true;
      stop.abort();
    }, loginTimeoutMs);
    const onProgress = (progress: Progress) => {
      attempt.latest = progress;
      for (const caller of attempt.callers) caller.onProgress?.(progress);
    };
    const result = Promise.resolve()
      .then(() => this.run(by, attending({ signal: stop.signal, onProgress })))
      .catch((error: unknown) => {
        throw late
          ? new ZhihuError('LOGIN_TIMEOUT', `Sign-in was not finished within ${loginTimeoutMs / 1000} s.`)
          : error;
      })
      .finally(() => {
        clearTimeout(timer);
        this.attempt = undefined;
      });
    const attempt: Attempt = { result, callers: new Set(), stop };
    return attempt;
  }

  private async run(by: Way, call: Call): Promise<Author> {
    const { browser, traffic } = this.parts;
    // A block is worth asking past: it is also what a headless browser gets once its login has expired.
    if (traffic.hold?.reason === 'human_check' && !browser.canShowWindow)
      throw noWindow(holdError(traffic.hold));
    let scanned = false;
    for (let round = 1; ; round++) {
      const page = browser.canShowWindow ? traffic.troublePage : undefined;
      if (page) await passCheck(this.parts, page, call);
      try {
        const account = await this.gateway.askWho(call).catch((error: unknown) => {
          if (scanned || !hasCode(error, 'NOT_LOGGED_IN')) throw error;
        });
        if (account && traffic.hold) throw noWindow(holdError(traffic.hold));
        if (account) return account;
        // A person who has just used the window stays with it.
        const byWindow = browser.canShowWindow && (by === 'window' || page !== undefined);
        await (byWindow ? signInByWindow : signInByQr)(this.parts, call);
        scanned = true;
        traffic.personPassed();
        // Chromium writes cookies only every 30 s, or on closing.
        await this.parts.queue.writesDone();
        await browser.closeNow();
      } catch (error) {
        if (round >= MAX_ROUNDS || !isRefusal(error, 'human_check', 'blocked', 'challenge')) throw error;
        if (!browser.canShowWindow) throw noWindow(error);
        // A block that a window also gets has nothing to solve, and asking again would only prolong it.
        if (error.kind === 'blocked' && browser.running?.options.window) throw error;
      }
    }
  }
}

const noWindow = ({ code, message, details }: ZhihuError) =>
  code === 'ANTI_CRAWLER'
    ? new ZhihuError(code, message, {
        ...details,
        hint: 'This needs a browser window, and there is no display. Wait, or sign in from a desktop session.',
      })
    : new ZhihuError(code, message, details);
