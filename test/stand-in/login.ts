import { randomUUID } from 'node:crypto';
import { json, type Request, WWW } from './http.ts';
import { refuse } from './refusals.ts';
import type { Site } from './site.ts';

/** Every stand-in accepts these at first, so that one seeded profile serves them all. */
export const SEEDED_SESSION = 'stand-in-session-seeded';
const FIRST_CHALLENGE = 'stand-in-challenge';

export const cookie = (name: string, value: string) =>
  `${name}=${value}; Domain=.zhihu.com; Path=/; Max-Age=15552000; Secure`;

export const sessionCookie = (session: string) => `${cookie('z_c0', session)}; HttpOnly`;

type CodeState = 'waiting' | 'scanned' | 'confirmed' | 'expired' | 'renewed';

export function createLogin() {
  const move = (state: CodeState) => () => {
    if (!login.code) throw new Error('No sign-in page has asked for a QR code yet');
    login.code.state = state;
  };
  const login = {
    sessions: new Set([SEEDED_SESSION]),
    challenge: FIRST_CHALLENGE,
    /** The QR code that was issued last. */
    code: undefined as { token: string; link: string; state: CodeState } | undefined,
    scan: move('scanned'),
    confirm: move('confirmed'),
    expireCode: move('expired'),
    renewCode: move('renewed'),
    expireSessions: () => login.sessions.clear(),
    expireChallenge: () => void (login.challenge = randomUUID()),
    isSignedIn: (request: Request) => login.sessions.has(request.cookies.z_c0),
    reset() {
      login.sessions.add(SEEDED_SESSION);
      login.challenge = FIRST_CHALLENGE;
      login.code = undefined;
    },
  };
  return login;
}

export function installLogin({ route, login, me }: Site) {
  function issueCode() {
    const token = randomUUID().replaceAll('-', '');
    login.code = { token, link: `${WWW}/account/scan/login/${token}`, state: 'waiting' };
    return { token, link: login.code.link, expires_at: Math.floor(Date.now() / 1000) + 120 };
  }

  function signIn() {
    const session = `stand-in-session-${randomUUID()}`;
    login.sessions.add(session);
    return {
      json: { user_id: me.id, access_token: session },
      headers: { 'set-cookie': sessionCookie(session) },
    };
  }

  route('POST www/api/v3/account/api/login/qrcode', () => json(issueCode()));
  route('GET www/api/v3/account/api/login/qrcode/:token/scan_info', ({ params }) => {
    if (!login.code) return refuse('not-found');
    const state = login.code.token === params.token ? login.code.state : 'expired';
    if (state === 'confirmed') return signIn();
    if (state === 'renewed') return json({ status: 5, new_token: { Token: issueCode().token } });
    return json({ status: ['waiting', 'scanned', 'expired'].indexOf(state) });
  });
}
