import type { OpenPage } from '../browser/open-page.ts';
import type { Call, Log } from '../model/call.ts';
import type { Author } from '../model/member.ts';
import type { Settings } from '../store/settings.ts';

/**
 * The only way to Zhihu. It starts the browser, keeps the pace, waits out the zse-ck page, and throws a
 * `Refusal` (src/site/refusals.ts) or another ZhihuError in place of any reply that is not the thing asked for.
 */
export interface Gateway {
  /**
   * One in-page fetch; the reply is parsed losslessly. Broken JSON is PARSE_ERROR. Where no open page can make
   * the fetch, `from` (by default a front page) is opened first, as one more request.
   */
  api(url: string, call: Call, options?: { from?: string }): Promise<unknown>;
  /** Whether `api(url)` would cost just one request now. */
  canFetch(url: string): boolean;
  /** One navigation. The tab is the caller's alone until `use` settles. */
  page<Result>(url: string, call: Call, use: (page: OpenPage) => Promise<Result>): Promise<Result>;
  /** Waits for a paced turn and runs `send` in it: for a click that makes the page send a request for us. */
  paced<Result>(label: string, call: Call, send: () => Promise<Result>): Promise<Result>;
  /**
   * Sets `requests` of this minute's allowance aside, or refuses with RATE_LIMITED before `work` starts.
   * Requests made with the call given to `work` go first, and the browser is not relaunched meanwhile.
   */
  reserving<Result>(requests: number, call: Call, work: (call: Call) => Promise<Result>): Promise<Result>;
  picture(url: string, call: Call): Promise<{ base64: string; type: string }>;
}

/** What each group of use cases is built from. */
export interface ServiceContext {
  gateway: Gateway;
  /** The strictest limits among the connected processes. They change, so ask each time. */
  settings(): Settings;
  /** The signed-in member, or NOT_LOGGED_IN. Costs a request only when unknown or `fresh`. */
  me(call: Call, options?: { fresh?: boolean }): Promise<Author>;
  /** Runs after a sign-in, sign-out or expiry. */
  onAccountChange(listener: () => void): void;
  log: Log;
}
