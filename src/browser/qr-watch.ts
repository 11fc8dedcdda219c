import type { Response } from 'playwright-core';
import { toBuffer } from 'qrcode';
import { ignore } from '../model/waiting.ts';
import { isQrCall, parseQrReply, QR_CANVAS } from '../site/login.ts';
import { readApiReply, Refusal, refusalOfAddress } from '../site/refusals.ts';
import { replyOf, type Tab } from './tab.ts';

/** Follows the sign-in page's own QR calls. It makes none itself. */
export class QrWatch {
  scanned = false;
  refusal: Refusal | undefined;
  private code: { token: string; link: string } | undefined;
  private expiresAt = Infinity;
  private readonly listener = (response: Response) => {
    if (isQrCall(response.url())) this.hear(response).catch((error: unknown) => this.hearFailure(error));
    // A refused page may leave for the verification page before its reply can be read.
    else if (response.request().isNavigationRequest()) this.hearFailure(refusalOfAddress(response.url()));
  };

  constructor(private readonly tab: Tab) {
    tab.page.on('response', this.listener);
  }

  get link(): string | undefined {
    return this.code?.link;
  }

  get expired(): boolean {
    return Date.now() >= this.expiresAt;
  }

  stop(): void {
    this.tab.page.off('response', this.listener);
  }

  /** Drawn from the link, which is sharper than the page's 120 pixels; else the page's own canvas, if it has one. */
  async png(): Promise<string | undefined> {
    const picture = this.link
      ? await toBuffer(this.link, { scale: 8, margin: 3 })
      : await this.tab.page.locator(QR_CANVAS).first().screenshot({ timeout: 2000 }).catch(ignore);
    return picture?.toString('base64');
  }

  private async hear(response: Response): Promise<void> {
    const event = parseQrReply(readApiReply(await replyOf(response)), Date.now());
    if (!event) return;
    this.scanned = event.type === 'scanned';
    // After a scan only Zhihu may call the code expired: a reload would drop a confirmation on its way.
    this.expiresAt = event.type === 'expired' ? 0 : (event.type === 'created' && event.expiresAt) || Infinity;
    if (event.type === 'created') this.code = event;
    if (event.type === 'renewed' && this.code) {
      this.code = { token: event.token, link: this.code.link.replace(this.code.token, () => event.token) };
    }
  }

  private hearFailure(error: unknown): void {
    if (error instanceof Refusal && ['human_check', 'blocked', 'throttled'].includes(error.kind))
      this.refusal = error;
  }
}
