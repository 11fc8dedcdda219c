import type { Page } from 'playwright-core';

export interface Button {
  within: string;
  label: RegExp;
}

/** A Zhihu page that has arrived and is no refusal. */
export interface OpenPage {
  /** Where the navigation ended, after redirects. */
  url: string;
  /** The HTML as the server sent it, js-initialData included. */
  source: string;
  /** The page's DOM as HTML, once `selector` is in it or the page has loaded and settled without it. */
  rendered(selector: string): Promise<string>;
  /**
   * The parsed reply to the page's own first request that `matches`, since it opened. If it has made none, the
   * first visible button whose text matches `click` is pressed. Refusals are thrown, as for `Gateway.api`.
   */
  overhear(matches: (url: URL) => boolean, click?: Button): Promise<unknown>;
  /** For other code in src/browser. */
  tab: Page;
}
