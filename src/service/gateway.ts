import { BrowserLost, fromPlaywright } from '../browser/faults.ts';
import type { OpenPage } from '../browser/open-page.ts';
import type { Session } from '../browser/session.ts';
import { FetchFailed, type Tab } from '../browser/tab.ts';
import type { Call } from '../model/call.ts';
import { ZhihuError } from '../model/error.ts';
import type { Author } from '../model/member.ts';
import { unlessCancelled } from '../model/waiting.ts';
import { ME_API, parseMe } from '../site/login.ts';
import { frontPageOf, isPictureUrl, originOf } from '../site/origins.ts';
import { isGuestPage } from '../site/page-facts.ts';
import { isRefusal, isZhihuPage } from '../site/refusals.ts';
import type { Gateway } from './context.ts';
import { isReserved } from './pace/queue.ts';
import type { Parts } from './parts.ts';

/** Enough for a page to land on, a refused cross-origin fetch, another page, and the fetch itself. */
const MAX_TURNS_PER_FETCH = 5;

const notSignedIn = () => new ZhihuError('NOT_LOGGED_IN', 'Nobody is signed in to Zhihu.');

function requireZhihu(url: string): void {
  if (!isZhihuPage(url)) throw new ZhihuError('INVALID_URL', 'Only pages on zhihu.com can be opened.');
}

export class BrowserGateway implements Gateway {
  constructor(private readonly parts: Parts) {}

  canFetch(url: string): boolean {
    return this.parts.browser.running?.tabToFetch(url) !== undefined;
  }

  api(url: string, call: Call, { from }: { from?: string } = {}): Promise<unknown> {
    const read = async () => {
      await this.prepare(url, call);
      return this.fetch(url, call, from);
    };
    return unlessCancelled(this.retrying(call, read), call.signal);
  }

  page<Result>(url: string, call: Call, use: (page: OpenPage) => Promise<Result>): Promise<Result> {
    const { browser, traffic } = this.parts;
    const read = async () => {
      await this.prepare(url, call);
      const { session, tab, page } = await this.inTurn(call, (session, depart) =>
        this.open(session, url, call, depart),
      );
      try {
        // A dead cookie gets a guest's shortened page, and no refusal.
        if (isGuestPage(page.source)) await this.askWho(call);
        return await browser.keeping(() => use(page));
      } catch (error) {
        traffic.heed(error, url);
        throw fromPlaywright(error, this.timeoutMs);
      } finally {
        session.release(tab);
      }
    };
    // A write is never repeated, and is not abandoned half-way: it heeds the signal itself.
    return isReserved(call) ? read() : unlessCancelled(this.retrying(call, read), call.signal);
  }

  paced<Result>(label: string, call: Call, send: () => Promise<Result>): Promise<Result> {
    return this.parts.queue.turn(call, async (depart) => {
      depart();
      return this.parts.traffic.record('click', label, call, send);
    });
  }

  reserving<Result>(requests: number, call: Call, work: (call: Call) => Promise<Result>): Promise<Result> {
    return this.parts.queue.reserving(requests, call, (call) => this.parts.browser.keeping(() => work(call)));
  }

  async picture(url: string, call: Call): Promise<{ base64: string; type: string }> {
    if (!isPictureUrl(url))
      throw new ZhihuError('INVALID_URL', "The picture is not on one of Zhihu's picture hosts.");
    const fetch = () => this.parts.browser.use((session) => session.picture(url, this.timeoutMs));
    return unlessCancelled(this.retrying(call, fetch), call.signal);
  }

  /** Asks Zhihu who is signed in, and tells every window the answer. */
  askWho(call: Call): Promise<Author> {
    const ask = async () => {
      await this.requireCookie(call);
      const account = parseMe(await this.fetch(ME_API, call));
      this.parts.login.confirmed(account);
      return account;
    };
    return unlessCancelled(this.retrying(call, ask), call.signal);
  }

  private get timeoutMs(): number {
    return this.parts.settings().navTimeoutMs;
  }

  /** A lost browser is started again, once. Background work also sits out a hold that it ran into. */
  private async retrying<Result>(call: Call, read: () => Promise<Result>): Promise<Result> {
    try {
      return await read();
    } catch (error) {
      const held = call.background && isRefusal(error, 'human_check', 'blocked', 'throttled');
      if (held || error instanceof BrowserLost) return read();
      throw error;
    }
  }

  private async prepare(url: string, call: Call): Promise<void> {
    requireZhihu(url);
    await this.requireCookie(call);
    // With a dead cookie a page still loads, as a guest's shortened one. Asking also undoes a false alarm.
    if (this.parts.login.expired) await this.askWho(call);
  }

  private async requireCookie(call: Call): Promise<void> {
    const { browser, login, queue } = this.parts;
    if (!login.hasProfile) {
      login.sawCookie(null);
      throw notSignedIn();
    }
    queue.admit(call);
    await browser.use((session) => this.checkCookie(session));
  }

  private async checkCookie(session: Session): Promise<void> {
    const fingerprint = await session.loginFingerprint();
    this.parts.login.sawCookie(fingerprint);
    if (!fingerprint) throw notSignedIn();
  }

  private inTurn<Result>(call: Call, send: (session: Session, depart: () => void) => Promise<Result>) {
    return this.parts.queue.turn(call, (depart) =>
      this.parts.browser.use(async (session) => {
        // The user may have signed out during the wait.
        await this.checkCookie(session);
        return send(session, depart);
      }),
    );
  }

  private async open(session: Session, url: string, call: Call, depart: () => void) {
    const tab = await session.hold(url);
    try {
      depart();
      const page = await this.request('open', url, call, () => tab.open(url, this.timeoutMs));
      return { session, tab, page };
    } catch (error) {
      void tab.blank().then(() => session.release(tab));
      throw error;
    }
  }

  /** Each turn sends whichever request is needed by then, so that waiting callers share one landing. */
  private async fetch(url: string, call: Call, from?: string): Promise<unknown> {
    const landings = [...(from ? [from] : []), frontPageOf(url)];
    let challenged = false;
    let mustLand = false;
    for (let turn = 0; turn < MAX_TURNS_PER_FETCH; turn++) {
      const outcome = await this.inTurn(call, async (session, depart) => {
        const tab = mustLand ? undefined : session.tabToFetch(url);
        mustLand = false;
        if (!tab) {
          const landing = landings.shift() ?? frontPageOf(url);
          session.release((await this.open(session, landing, call, depart)).tab);
          return undefined;
        }
        depart();
        try {
          return await this.fetchFrom(session, tab, url, call);
        } catch (error) {
          // Only a page can run the zse-ck script.
          if (challenged || !isRefusal(error, 'challenge')) throw error;
          challenged = mustLand = true;
          return undefined;
        }
      });
      if (outcome) return outcome.json;
    }
    throw new ZhihuError(
      'PARSE_ERROR',
      `No page on ${originOf(url)} would stay open to make the request from.`,
    );
  }

  private async fetchFrom(session: Session, tab: Tab, url: string, call: Call) {
    const origin = originOf(tab.page.url());
    try {
      return { json: await this.request('fetch', url, call, () => tab.fetch(url, this.timeoutMs)) };
    } catch (error) {
      if (!(error instanceof FetchFailed) || origin === originOf(url)) throw error;
      session.stopCrossingFrom(origin);
      return undefined;
    }
  }

  private request<Result>(kind: 'fetch' | 'open', url: string, call: Call, send: () => Promise<Result>) {
    return this.parts.traffic.record(kind, url, call, () =>
      send().catch((error: unknown) => {
        throw fromPlaywright(error, this.timeoutMs);
      }),
    );
  }
}
