import { EventEmitter, once } from 'node:events';
import { hasDisplay } from '../browser/display.ts';
import type { Progress } from '../model/call.ts';
import type { Author } from '../model/member.ts';
import type { Service } from '../service/api/index.ts';
import type { ToolContext, ToolResult } from './definition.ts';
import { qrFile } from './qr-file.ts';

const accountResult = (account: Author | null) => ({
  fields: { logged_in: account !== null, name: account?.name ?? null, url_token: account?.url_token ?? null },
});

/** A sign-in by QR code that goes on after the call that started it has returned. */
class BackgroundLogin {
  readonly ended: Promise<Author>;
  private readonly events = new EventEmitter();
  private readonly stop = new AbortController();
  private readonly file;
  private png?: string;
  private scanned = false;

  constructor({ zhihu, settings, closing }: ToolContext) {
    this.file = qrFile(settings.home);
    const signal = AbortSignal.any([this.stop.signal, ...(closing ? [closing] : [])]);
    this.ended = zhihu
      .login({ by: 'qr' }, { signal, onProgress: (progress) => this.hear(progress) })
      .finally(this.file.remove);
  }

  /** The current code, as soon as there is one, or the account if no scan is needed. */
  async result(signal?: AbortSignal): Promise<ToolResult> {
    if (!this.png) {
      const shown = once(this.events, 'code', { signal }).catch((error: unknown) => {
        this.stop.abort();
        throw error;
      });
      const account = await Promise.race([this.ended, shown.then(() => null)]);
      if (account) return accountResult(account);
    }
    const message = this.scanned
      ? 'The code was scanned. The user must now confirm in the Zhihu app. Then call zhihu_check_login.'
      : 'Ask the user to scan this code with the Zhihu app, then call zhihu_check_login. If the code expires, call zhihu_login again.';
    return { fields: { logged_in: false, qr_path: this.file.path, message }, png: this.png };
  }

  private hear({ login }: Progress): void {
    if (!login) return;
    this.scanned = login.state === 'scanned';
    if (login.state !== 'qr') return;
    this.file.write(login.qr_png);
    this.png = login.qr_png;
    this.events.emit('code');
  }
}

const waiting = new WeakMap<Service, BackgroundLogin>();

export async function login(context: ToolContext): Promise<ToolResult> {
  const { zhihu, call } = context;
  if (hasDisplay()) return accountResult(await zhihu.login({ by: 'window' }, call));
  let background = waiting.get(zhihu);
  if (!background) {
    background = new BackgroundLogin(context);
    waiting.set(zhihu, background);
    const forget = () => waiting.delete(zhihu);
    void background.ended.then(forget, forget);
  }
  return background.result(call.signal);
}

export const checkLogin = async ({ zhihu, call }: ToolContext) =>
  accountResult(await zhihu.account({ fresh: true }, call));
