import { hasDisplay } from '../browser/display.ts';
import { fromPlaywright } from '../browser/faults.ts';
import { findBrowser } from '../browser/find-browser.ts';
import { isAlive } from '../browser/processes.ts';
import { Session } from '../browser/session.ts';
import type { Log } from '../model/call.ts';
import { cancelled, ZhihuError } from '../model/error.ts';
import { oneAtATime } from '../model/turns.ts';
import { ignore, Underway } from '../model/waiting.ts';
import type { ProfileNotes } from '../store/profile-notes.ts';
import type { Settings } from '../store/settings.ts';
import { makePrivateFolder } from '../store/state-file.ts';

const IDLE_MS = 5 * 60_000;

/** Starts the browser on first need, starts it again when it is lost, and closes it when idle. */
export class BrowserKeeper {
  private session: Session | undefined;
  /** Starts and closes, one after another: a profile takes one browser at a time. */
  private readonly inTurn = oneAtATime();
  private readonly users = new Underway();
  private readonly windowUsers = new Underway();
  private idleTimer: NodeJS.Timeout | undefined;
  private keepsWindow = false;
  private ended = false;

  constructor(
    private readonly settings: () => Settings,
    private readonly notes: ProfileNotes,
    private readonly log: Log,
  ) {}

  get running(): Session | undefined {
    return this.session?.closed ? undefined : this.session;
  }

  get canShowWindow(): boolean {
    return hasDisplay(this.settings().desktop);
  }

  /** The browser is not closed or relaunched while `work` runs, unless it is lost. */
  async use<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    if (this.isOutdated() && this.users.count === 0) void this.closeNow();
    return this.keeping(async () => {
      const session = await this.inTurn(async () => {
        if (this.running?.isQuitting) await this.running.close();
        return this.running ?? this.start();
      });
      return work(session).catch((error: unknown) => {
        throw fromPlaywright(error, this.settings().navTimeoutMs);
      });
    });
  }

  /** Holds off idling and relaunching without starting anything. */
  async keeping<Result>(work: () => Promise<Result>): Promise<Result> {
    clearTimeout(this.idleTimer);
    try {
      return await this.users.track(work);
    } finally {
      if (this.users.count === 0) this.idleTimer = setTimeout(() => void this.closeNow(), IDLE_MS).unref();
    }
  }

  /** Within `work`, the browser has a window. A headless one first finishes what it is doing. */
  withWindow<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!this.canShowWindow) {
      throw new ZhihuError(
        'BROWSER_ERROR',
        'A browser window is needed, and there is no display to show it on.',
        {
          hint: 'Run this on a desktop, or give it a display (DISPLAY).',
        },
      );
    }
    return this.windowUsers.track(async () => {
      if (this.isOutdated()) await this.users.none();
      return work();
    });
  }

  /** Zhihu wants a window. That lasts beyond this process unless the user has made their own choice. */
  keepWindow(): void {
    this.keepsWindow = true;
    if (this.settings().headful === undefined) this.notes.update({ needs_window: true });
  }

  async end(): Promise<void> {
    this.ended = true;
    await this.closeNow();
    clearTimeout(this.idleTimer);
  }

  private wantsWindow(): boolean {
    if (!this.canShowWindow) return false;
    if (this.windowUsers.count > 0 || this.keepsWindow) return true;
    return this.settings().headful ?? this.notes.read().needs_window ?? false;
  }

  private isOutdated(): boolean {
    const options = this.running?.options;
    if (!options) return false;
    const { proxy } = this.settings();
    return (!options.window && this.wantsWindow()) || (proxy !== undefined && proxy !== options.proxy);
  }

  /** Reads that this cuts short are sent again. */
  closeNow(): Promise<void> {
    return this.inTurn(async () => {
      if (this.running) this.log('browser: closing');
      await this.session?.close();
      this.session = undefined;
    });
  }

  private async start(): Promise<Session> {
    if (this.ended) throw cancelled();
    const settings = this.settings();
    const { profileDir, desktop, proxy, noProxy } = settings;
    const { browser: maker, pids } = this.notes.read();
    const orphan = pids && !isAlive(pids.owner) ? pids.browser : undefined;
    const browser = findBrowser(settings, maker);
    const window = this.wantsWindow();
    this.log(
      `browser: starting ${browser.channel ?? 'the configured executable'}, ${window ? 'with a window' : 'headless'}`,
    );
    makePrivateFolder(profileDir);
    const options = { executable: browser.path, profileDir, window, desktop, proxy, noProxy, orphan };
    const session = (this.session = await Session.start(options));
    void session.pid
      .then((pid) => this.notes.update({ browser, pids: { browser: pid, owner: process.pid } }))
      .catch(ignore);
    return session;
  }
}
