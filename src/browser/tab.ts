import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, Response } from 'playwright-core';
import { ZhihuError } from '../model/error.ts';
import { ignore, within } from '../model/waiting.ts';
import { isZhihuPage, type RawReply, readApiReply, refusalOfPage } from '../site/refusals.ts';
import { BrowserLost, timedOut } from './faults.ts';
import type { Button, OpenPage } from './open-page.ts';

/** Far above the largest real page, which is under 1 MB. */
const MAX_REPLY_CHARS = 20_000_000;
/** How long a loaded page gets to draw what its scripts add. */
const SETTLE_MS = 2500;
const CHALLENGE_MS = 20_000;
const MAX_OVERHEARD = 200;

/** A fetch that failed with no reply: the network, or the rules between origins. */
export class FetchFailed extends ZhihuError {
  constructor() {
    super('NETWORK_ERROR', 'Zhihu could not be reached, or the connection was cut.');
  }
}

function withinLimit(reply: RawReply): RawReply {
  if (reply.body.length <= MAX_REPLY_CHARS) return reply;
  throw new ZhihuError(
    'PARSE_ERROR',
    `Zhihu's reply is over the limit of ${MAX_REPLY_CHARS / 1e6} million characters.`,
  );
}

export const replyOf = async (response: Response): Promise<RawReply> =>
  withinLimit({ url: response.url(), status: response.status(), body: await response.text() });

/** One browser tab, and what we know of the page in it. */
export class Tab {
  /** A caller has it to itself. Others may still fetch from it. */
  held = false;
  fetches = 0;
  /** The page in it arrived whole and is no refusal, so it is safe to fetch from. */
  private sound = false;
  private discarded = false;
  private document: Response | undefined;
  private ownCalls: Response[] = [];
  /** What other callers fetched from a held page. Those replies must not be taken for the page's own. */
  private readonly ourFetches = new Set<string>();

  constructor(readonly page: Page) {
    page.on('crash', () => this.discard());
    page.on('response', (response) => {
      const request = response.request();
      if (request.isNavigationRequest()) {
        const redirect = response.status() >= 300 && response.status() < 400;
        if (!redirect && request.frame() === page.mainFrame()) this.document = response;
      } else if (this.held && ['fetch', 'xhr'].includes(request.resourceType())) {
        if (this.ownCalls.length < MAX_OVERHEARD) this.ownCalls.push(response);
      }
    });
  }

  /** The address to fetch from, if the page is fit for that. */
  get fetchBase(): string | undefined {
    return this.sound && isZhihuPage(this.page.url()) ? this.page.url() : undefined;
  }

  get usable(): boolean {
    return !this.discarded && !this.page.isClosed();
  }

  /** Not waited for: Chromium can lose the order to close a tab that is changing pages. */
  discard(): void {
    this.discarded = true;
    this.page.close().catch(ignore);
  }

  /** Leaves the page. An error page would otherwise jump home, and a sign-in page go on polling. */
  async blank(): Promise<void> {
    this.sound = false;
    const leave = () => this.page.goto('about:blank', { timeout: SETTLE_MS });
    // The first try can be cut short by the page's own navigation.
    await leave()
      .catch(leave)
      .catch(() => this.discard());
  }

  async fetch(url: string, timeoutMs: number): Promise<unknown> {
    this.fetches++;
    if (this.held) this.ourFetches.add(url);
    try {
      const inPage = this.page.evaluate(
        async ([url, timeoutMs, maxChars]) => {
          const signal = AbortSignal.timeout(timeoutMs);
          try {
            const response = await fetch(url, { credentials: 'include', signal });
            return {
              url: response.url,
              status: response.status,
              body: (await response.text()).slice(0, maxChars + 1),
            };
          } catch {
            return signal.aborted ? 'timeout' : 'failed';
          }
        },
        [url, timeoutMs, MAX_REPLY_CHARS] as const,
      );
      const reply = await this.answering(timeoutMs + SETTLE_MS, inPage);
      if (reply === 'timeout') throw timedOut(timeoutMs);
      if (reply === 'failed') throw new FetchFailed();
      return readApiReply(withinLimit(reply));
    } finally {
      this.fetches--;
    }
  }

  /** Navigates, and gives the page whatever it is. The zse-ck page is waited out: it loads the real one itself. */
  async visit(url: string, timeoutMs: number): Promise<RawReply> {
    this.sound = false;
    this.document = undefined;
    this.ownCalls = [];
    this.ourFetches.clear();
    const arrival = this.page
      .goto(url, { waitUntil: 'commit', timeout: timeoutMs })
      .then(() => this.latestDocument());
    let reply = await within(timeoutMs, arrival, () => {
      throw timedOut(timeoutMs);
    });
    const deadline = Date.now() + Math.min(CHALLENGE_MS, timeoutMs);
    while (refusalOfPage(reply)?.kind === 'challenge' && Date.now() < deadline) {
      await sleep(25);
      reply = await within(deadline - Date.now(), this.latestDocument(), () => reply);
    }
    return reply;
  }

  /** The document that the tab has now, which a script or a person may have changed. */
  async latestDocument(): Promise<RawReply> {
    for (;;) {
      const document = this.document;
      if (!document || this.page.isClosed()) throw new BrowserLost('closed or crashed');
      const reply = await replyOf(document).catch(keepOurs);
      if (reply) return reply;
      // A page that is leaving takes its body with it, and the next one is on its way.
      await this.page.waitForEvent('framenavigated', { timeout: 500 }).catch(ignore);
      if (this.document === document && !this.page.isClosed()) throw new FetchFailed();
    }
  }

  async open(url: string, timeoutMs: number): Promise<OpenPage> {
    const reply = await this.visit(url, timeoutMs);
    const refusal = refusalOfPage(reply);
    if (refusal) throw refusal;
    this.sound = true;
    return {
      url: reply.url,
      source: reply.body,
      tab: this.page,
      rendered: (selector) => this.rendered(selector, timeoutMs),
      overhear: (matches, click) => this.overhear(matches, click, timeoutMs),
    };
  }

  /** Playwright waits for ever on a page whose script never yields. */
  private answering<Result>(ms: number, work: Promise<Result>): Promise<Result> {
    return within(ms, work, () => {
      this.discard();
      throw new BrowserLost('stopped answering');
    });
  }

  private async settled(timeoutMs: number): Promise<void> {
    await this.page.waitForLoadState('load', { timeout: timeoutMs }).catch(ignore);
    await sleep(SETTLE_MS, undefined, { ref: false });
  }

  private async rendered(selector: string, timeout: number): Promise<string> {
    await this.page.waitForLoadState('domcontentloaded', { timeout });
    const present = this.page.locator(selector).first().waitFor({ state: 'attached', timeout }).catch(ignore);
    await Promise.race([present, this.settled(timeout)]);
    return this.answering(timeout, this.page.content());
  }

  private async overhear(matches: (url: URL) => boolean, click: Button | undefined, timeoutMs: number) {
    const wanted = (response: Response) =>
      response.request().method() === 'GET' &&
      !this.ourFetches.has(response.url()) &&
      matches(new URL(response.url()));
    const heard = () => this.ownCalls.find(wanted);
    if (!heard()) await this.page.waitForLoadState('load', { timeout: timeoutMs }).catch(ignore);
    if (!heard() && click) {
      const buttons = this.page.locator(click.within).locator('button:visible', { hasText: click.label });
      await buttons.first().click({ timeout: SETTLE_MS }).catch(ignore);
    }
    const response =
      heard() ??
      (await this.page
        .waitForResponse(wanted, { timeout: Math.min(timeoutMs, 3 * SETTLE_MS) })
        .catch(ignore));
    if (!response) throw new ZhihuError('PARSE_ERROR', 'The page did not load it.');
    return readApiReply(
      await within(timeoutMs, replyOf(response), () => {
        throw timedOut(timeoutMs);
      }),
    );
  }
}

function keepOurs(error: unknown): undefined {
  if (error instanceof ZhihuError) throw error;
  return undefined;
}
