import { setTimeout as sleep } from 'node:timers/promises';
import { BrowserLost, fromPlaywright } from '../../browser/faults.ts';
import { QrWatch } from '../../browser/qr-watch.ts';
import type { Session } from '../../browser/session.ts';
import type { Tab } from '../../browser/tab.ts';
import type { Call } from '../../model/call.ts';
import { ZhihuError } from '../../model/error.ts';
import { ignore, unlessCancelled, within } from '../../model/waiting.ts';
import { SIGN_IN_PAGE } from '../../site/login.ts';
import { type RefusalKind, refusalOfPage } from '../../site/refusals.ts';
import type { Parts } from '../parts.ts';

const POLL_MS = 100;
/** How long the page gets to ask for a code before we fall back on a picture of its canvas. */
const QR_CALL_MS = 4000;

const windowClosed = () => new ZhihuError('LOGIN_TIMEOUT', 'The browser window was closed.');

const pause = ({ signal }: Call) => sleep(POLL_MS, undefined, { signal });

/** A paced visit that puts up with the refusals which the person is there to deal with. */
function visit(
  { queue, traffic, settings }: Parts,
  tab: Tab,
  url: string,
  call: Call,
  expected: RefusalKind[],
) {
  const { navTimeoutMs } = settings();
  const send = async () => {
    const page = await tab.visit(url, navTimeoutMs).catch((error: unknown) => {
      throw fromPlaywright(error, navTimeoutMs);
    });
    const refusal = refusalOfPage(page);
    if (refusal && !expected.includes(refusal.kind)) throw refusal;
  };
  const turn = queue.turn(call, async (depart) => {
    depart();
    await traffic.record('open', url, call, send);
  });
  return unlessCancelled(turn, call.signal);
}

async function inTab(session: Session, url: string, work: (tab: Tab) => Promise<void>): Promise<void> {
  const tab = await session.hold(url);
  try {
    await work(tab);
  } finally {
    await tab.blank();
    session.release(tab);
  }
}

/** Shows `url` to the person, and keeps the window up while `wait` runs. */
function inWindow(
  parts: Parts,
  url: string,
  call: Call,
  wait: (tab: Tab, session: Session) => Promise<void>,
) {
  const attend = (session: Session) =>
    inTab(session, url, async (tab) => {
      const hide = await session.show(tab);
      try {
        await visit(parts, tab, url, call, [
          'signed_out',
          'human_check',
          'challenge',
          'not_found',
          'forbidden',
        ]);
        await wait(tab, session);
      } finally {
        await hide();
      }
    });
  return parts.browser
    .withWindow(() => parts.browser.use(attend))
    .catch((error: unknown) => {
      throw error instanceof BrowserLost ? windowClosed() : error;
    });
}

/** Waits until the page is no check. Where only headless browsers were refused, that is at once. */
export function passCheck(parts: Parts, url: string, call: Call): Promise<void> {
  call.onProgress?.({
    message: { en: 'Do what Zhihu asks in the browser window', zh: '请在浏览器窗口中按知乎的提示操作' },
    login: { state: 'window' },
  });
  return inWindow(parts, url, call, async (tab) => {
    for (; ; await pause(call)) {
      if (tab.page.isClosed()) throw windowClosed();
      const page = await within(10 * POLL_MS, tab.latestDocument().catch(ignore), ignore);
      if (!page) continue;
      const refusal = refusalOfPage(page);
      if (refusal?.kind === 'blocked' || refusal?.kind === 'throttled') throw refusal;
      if (refusal?.kind !== 'human_check' && refusal?.kind !== 'challenge') break;
    }
    parts.browser.keepWindow();
    parts.traffic.personPassed();
  });
}

/** Tells whether a login cookie has arrived since it was made. */
function watchForLogin({ login }: Parts): (session: Session) => Promise<boolean> {
  const before = login.fingerprint;
  return async (session) => ![null, before].includes(await session.loginFingerprint());
}

export function signInByWindow(parts: Parts, call: Call): Promise<void> {
  call.onProgress?.({
    message: { en: 'Scan the QR code in the browser window', zh: '请扫描浏览器窗口中的二维码' },
    login: { state: 'window' },
  });
  const signedIn = watchForLogin(parts);
  return inWindow(parts, SIGN_IN_PAGE, call, async (tab, session) => {
    while (!(await signedIn(session))) {
      if (tab.page.isClosed()) throw windowClosed();
      await pause(call);
    }
  });
}

/** Reports the page's QR code and its changes. True once signed in, false when the code has expired. */
async function followCode(qr: QrWatch, signedIn: () => Promise<boolean>, call: Call): Promise<boolean> {
  const opened = Date.now();
  let reported: string | undefined;
  for (; !(await signedIn()); await pause(call)) {
    if (qr.refusal) throw qr.refusal;
    if (qr.expired) return false;
    const state = qr.scanned
      ? 'scanned'
      : (qr.link ?? (Date.now() - opened > QR_CALL_MS ? 'canvas' : undefined));
    if (state === reported) continue;
    if (state === 'scanned') {
      const message = { en: 'Scanned. Confirm on your phone', zh: '已扫码，请在手机上确认' };
      call.onProgress?.({ message, login: { state } });
    } else {
      const qr_link = qr.link ?? null;
      const qr_png = await qr.png();
      if (!qr_png) continue;
      const message = { en: 'Scan the QR code with the Zhihu app', zh: '请用知乎 App 扫描二维码' };
      call.onProgress?.({ message, login: { state: 'qr', qr_png, qr_link } });
    }
    reported = state;
  }
  return true;
}

export function signInByQr(parts: Parts, call: Call): Promise<void> {
  const signedIn = watchForLogin(parts);
  return parts.browser.use((session) =>
    inTab(session, SIGN_IN_PAGE, async (tab) => {
      for (let done = false; !done;) {
        const qr = new QrWatch(tab);
        try {
          await visit(parts, tab, SIGN_IN_PAGE, call, ['signed_out']);
          done = await followCode(qr, () => signedIn(session), call);
        } finally {
          qr.stop();
          parts.traffic.heed(qr.refusal, SIGN_IN_PAGE);
        }
      }
    }),
  );
}

/** Resolves once the page is showing. The browser stays until the person closes its tab. */
export function showPage(parts: Parts, url: string, call: Call): Promise<void> {
  return new Promise((shown, failed) => {
    const untilClosed = async (tab: Tab) => {
      shown();
      await tab.page.waitForEvent('close', { timeout: 0 });
    };
    Promise.resolve()
      .then(() => inWindow(parts, url, call, untilClosed))
      .catch(failed);
  });
}
