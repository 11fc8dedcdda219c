import type { Call } from '../../model/call.ts';
import { hasCode, ZhihuError } from '../../model/error.ts';
import type { Status } from '../../model/status.ts';
import { isZhihuPage } from '../../site/refusals.ts';
import type { accountMethods } from '../api/account.ts';
import type { Handlers } from '../api/method.ts';
import type { BrowserGateway } from '../gateway.ts';
import type { Parts } from '../parts.ts';
import { SignIn } from './sign-in.ts';
import { showPage } from './steps.ts';

export function createAccount(parts: Parts, gateway: BrowserGateway, status: () => Status) {
  const { browser, login, queue } = parts;
  const signIn = new SignIn(parts, gateway);

  const me = async (call: Call, { fresh = false } = {}) =>
    (!fresh && login.status.account) || gateway.askWho(call);

  const handlers: Handlers<typeof accountMethods> = {
    status: () => Promise.resolve(status()),
    account: ({ fresh }, call) =>
      me(call, { fresh }).catch((error: unknown) => {
        if (hasCode(error, 'NOT_LOGGED_IN')) return null;
        throw error;
      }),
    login: ({ by }, call) => signIn.join(by, call),
    async logout() {
      await signIn.cancel();
      await queue.writesDone();
      if (login.hasProfile) await browser.use((session) => session.forgetLogin());
      login.sawCookie(null);
      await browser.closeNow();
      return null;
    },
    async showPage({ url }, call) {
      if (!isZhihuPage(url)) throw new ZhihuError('INVALID_URL', 'Only pages on zhihu.com can be shown.');
      await showPage(parts, url, call);
      return null;
    },
  };
  return { handlers, me };
}
