import { createRequire } from 'node:module';
import type * as Playwright from 'playwright-core';

/** Loads Playwright on first use. `import` would first scan its 3 MB for exports, which takes 60 ms. */
export const chromium = () =>
  (createRequire(import.meta.url)('playwright-core') as typeof Playwright).chromium;
