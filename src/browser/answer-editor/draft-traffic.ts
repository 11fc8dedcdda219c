import type { Page, Request } from 'playwright-core';
import { isDraftCall } from '../../site/writing/replies.ts';

/** Follows the page's own loads and saves of the draft. They say when to look; only a read proves a save. */
export class DraftTraffic {
  /** When the newest finished save was sent. */
  lastSaveSentAt = 0;
  private readonly underway = new Map<Request, number>();

  constructor(private readonly tab: Page) {
    tab.on('request', this.sent).on('requestfinished', this.ended).on('requestfailed', this.ended);
  }

  get idle(): boolean {
    return this.underway.size === 0;
  }

  stop(): void {
    this.tab.off('request', this.sent).off('requestfinished', this.ended).off('requestfailed', this.ended);
  }

  private readonly sent = (request: Request) => {
    if (isDraftCall(request.url())) this.underway.set(request, Date.now());
  };

  private readonly ended = (request: Request) => {
    const sentAt = this.underway.get(request) ?? 0;
    this.underway.delete(request);
    if (request.method() !== 'GET') this.lastSaveSentAt = Math.max(this.lastSaveSentAt, sentAt);
  };
}
