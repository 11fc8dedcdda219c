import type { BrowserContext, Page } from 'playwright-core';
import { sha256 } from '../model/digest.ts';
import { ZhihuError } from '../model/error.ts';
import { ignore, within } from '../model/waiting.ts';
import { COOKIE_DOMAIN, LOGIN_COOKIE, WWW } from '../site/login.ts';
import { mayFetchAcrossOrigins, originOf } from '../site/origins.ts';
import { BrowserLost } from './faults.ts';
import { launch, type LaunchOptions } from './launch.ts';
import { kill } from './processes.ts';
import { Tab } from './tab.ts';

/** A browser that takes this long over something that needs no network has hung. */
const HUNG_MS = 10_000;
const MAX_PICTURE_BYTES = 30 * 2 ** 20;

/** One run of the browser, and its tabs. */
export class Session {
  closed = false;
  readonly pid: Promise<number | undefined>;
  private tabs: Tab[];
  private readonly shown = new Set<Page>();
  private readonly originsThatCannotCross = new Set<string>();

  static async start(options: LaunchOptions): Promise<Session> {
    const session = new Session(await launch(options), options);
    await session.placeWindow(session.context.pages()[0]);
    return session;
  }

  private constructor(
    private readonly context: BrowserContext,
    readonly options: LaunchOptions,
  ) {
    context.on('close', () => (this.closed = true));
    this.tabs = context.pages().map((page) => new Tab(page));
    this.pid = within(HUNG_MS, this.askPid().catch(ignore), ignore);
  }

  /** Chromium quits after its last window has closed, and says so only later. */
  get isQuitting(): boolean {
    return this.options.window && this.context.pages().length === 0;
  }

  /** Closing is what makes Chromium write its cookies to disk at once. */
  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await within(HUNG_MS, this.context.close().catch(ignore), () => this.kill());
  }

  /** A short hash of the login cookie, or null. The cookie itself never leaves this function. */
  async loginFingerprint(): Promise<string | null> {
    const cookies = await this.promptly(this.context.cookies(WWW));
    const value = cookies.find(({ name }) => name === LOGIN_COOKIE)?.value;
    return value ? sha256(value, 12) : null;
  }

  async forgetLogin(): Promise<void> {
    await this.promptly(this.context.clearCookies({ domain: COOKIE_DOMAIN }));
  }

  /** A tab that can fetch `url`, on its own origin for choice. */
  tabToFetch(url: string): Tab | undefined {
    const bases = this.openTabs().flatMap((tab) => (tab.fetchBase ? [{ tab, base: tab.fetchBase }] : []));
    const canCross = (base: string) =>
      !this.originsThatCannotCross.has(originOf(base)) && mayFetchAcrossOrigins(base, url);
    return (
      bases.find(({ base }) => originOf(base) === originOf(url)) ?? bases.find(({ base }) => canCross(base))
    )?.tab;
  }

  stopCrossingFrom(origin: string): void {
    this.originsThatCannotCross.add(origin);
  }

  /** Takes a tab for a visit to `url`. The other origin's page stays open, which saves a request later. */
  async hold(url: string): Promise<Tab> {
    const free = this.freeTabs();
    const tab =
      free.find(({ fetchBase }) => !fetchBase) ??
      free.find(({ fetchBase }) => fetchBase && originOf(fetchBase) === originOf(url)) ??
      (await this.newTab());
    tab.held = true;
    return tab;
  }

  /** Gives a tab back. One free tab is kept for each origin, and one blank. */
  release(tab: Tab): void {
    tab.held = false;
    const kind = ({ fetchBase }: Tab) => fetchBase && originOf(fetchBase);
    for (const other of this.freeTabs()) if (other !== tab && kind(other) === kind(tab)) other.discard();
  }

  /** Puts a tab before the person, until the returned function is called. */
  async show({ page }: Tab): Promise<() => Promise<void>> {
    this.shown.add(page);
    await this.placeWindow(page);
    await page.bringToFront();
    return async () => {
      this.shown.delete(page);
      await this.placeWindow(this.context.pages()[0]);
    };
  }

  /** By navigation, since the picture hosts need not allow a page to fetch from them. */
  async picture(url: string, timeout: number): Promise<{ base64: string; type: string }> {
    const tab = await this.hold(url);
    try {
      const response = await tab.page.goto(url, { timeout });
      const type = response?.headers()['content-type'] ?? '';
      if (!response?.ok() || !type.startsWith('image/')) {
        throw new ZhihuError('NOT_FOUND', `There is no picture at ${url} (HTTP ${response?.status()}).`);
      }
      const bytes = await response.body();
      if (bytes.length > MAX_PICTURE_BYTES) throw new ZhihuError('INVALID_PARAM', `${url} is over 30 MB.`);
      return { base64: bytes.toString('base64'), type };
    } finally {
      this.release(tab);
    }
  }

  private openTabs(): Tab[] {
    return (this.tabs = this.closed ? [] : this.tabs.filter(({ usable }) => usable));
  }

  private freeTabs(): Tab[] {
    return this.openTabs().filter((tab) => !tab.held && tab.fetches === 0);
  }

  private async newTab(): Promise<Tab> {
    const tab = new Tab(await this.promptly(this.context.newPage()));
    tab.held = true;
    this.tabs.push(tab);
    await this.placeWindow(tab.page);
    return tab;
  }

  /** The window stays minimised unless a person is needed. A desktop that refuses does no harm. */
  private async placeWindow(page: Page | undefined): Promise<void> {
    if (!page || !this.options.window) return;
    const place = async () => {
      const cdp = await this.context.newCDPSession(page);
      const { windowId } = await cdp.send('Browser.getWindowForTarget');
      const windowState = this.shown.size > 0 ? 'normal' : 'minimized';
      await cdp.send('Browser.setWindowBounds', { windowId, bounds: { windowState } });
      await cdp.detach();
    };
    await within(HUNG_MS, place().catch(ignore), ignore);
  }

  private async askPid(): Promise<number | undefined> {
    const cdp = await this.context.browser()?.newBrowserCDPSession();
    const info = await cdp?.send('SystemInfo.getProcessInfo');
    return info?.processInfo.find(({ type }) => type === 'browser')?.id;
  }

  private kill(): undefined {
    this.closed = true;
    void this.pid.then((pid) => pid && kill(pid));
    return undefined;
  }

  private promptly<Result>(work: Promise<Result>): Promise<Result> {
    return within(HUNG_MS, work, () => {
      this.kill();
      throw new BrowserLost('stopped answering');
    });
  }
}
