import { bodyOf, html, json, jsonText, redirect, type Reply, type Request, WWW } from './http.ts';
import { challengePage, missingPage } from './pages/gates.ts';
import { type RefusalName, refusals, refuse } from './refusals.ts';

/** `next` gives the reply that the site would have sent, optionally for another address. */
export type Fault = (request: Request, next: (url?: string) => Promise<Reply>) => Reply | Promise<Reply>;
export type Match = string | RegExp | ((request: Request) => boolean);

/** A refusal in the form that suits the request: a navigation gets a page or a redirect. */
export function refusalFor(request: Request, name: RefusalName): Reply {
  if (!request.navigation) return refuse(name);
  const [status, error] = refusals[name];
  if ('redirect' in error) return redirect(`${error.redirect}&next=${encodeURIComponent(request.url)}`);
  if (status === 401) return redirect(`${WWW}/signin?next=${encodeURIComponent(request.path)}`);
  return status === 404 ? missingPage() : refuse(name);
}

export const rewriteText =
  (change: (text: string) => string): Fault =>
  async (_, next) => {
    const reply = await next();
    const body = change(String(bodyOf(reply)));
    return { ...jsonText(body), ...reply, json: undefined, body };
  };

export const insteadServe =
  (url: string): Fault =>
  (_, next) =>
    next(url);

const STATE = /<script id="js-initialData".*?<\/script>/s;
const withoutState = (page) => page.replace(STATE, '');
const withoutDom = (page) => page.replace(/<main.*<\/main>/s, '<main></main>');

const named = {
  'zse-ck': () => challengePage(),
  'zse-ck-stuck': () => challengePage({ stuck: true }),
  'lands-on-home': () => redirect(`${WWW}/`),
  'bad-gateway': () => html('<html><body><h1>502 Bad Gateway</h1></body></html>', 502),
  cut: async (_, next) => ({ ...(await next()), cut: true }),
  stall: () => new Promise<Reply>(() => {}),
  'broken-json': rewriteText((text) =>
    STATE.test(text) ? text.replace('{"initialState":', '{"initialState"') : text.slice(0, text.length / 2),
  ),
  'changed-shape': (request, next) =>
    request.navigation
      ? rewriteText((page) => page.replace('"entities":', '"records":'))(request, next)
      : json({ version: 9, payload: { nodes: [] } }),
  'no-state': rewriteText(withoutState),
  'no-dom': rewriteText(withoutDom),
  'empty-page': rewriteText((page) => withoutDom(withoutState(page))),
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof named | RefusalName | `${RefusalName}-under-200`;

function faultNamed(name: FaultName): Fault {
  if (name in named) return named[name];
  const refusal = name.replace('-under-200', '') as RefusalName;
  if (!(refusal in refusals)) throw new Error(`The stand-in has no fault named ${name}`);
  return (request) => (refusal === name ? refusalFor(request, refusal) : refuse(refusal, 200));
}

export function matches(match: Match, request: Request) {
  if (typeof match === 'function') return match(request);
  return typeof match === 'string' ? request.url.includes(match) : match.test(request.url);
}

export function createFaults() {
  const active = new Set<{ match: Match; fault: Fault; left: number }>();
  return {
    add(match: Match, fault: Fault | FaultName, times = Infinity) {
      const entry = { match, fault: typeof fault === 'string' ? faultNamed(fault) : fault, left: times };
      active.add(entry);
      return () => void active.delete(entry);
    },
    take(request: Request) {
      const entry = [...active].find(({ match }) => matches(match, request));
      if (entry && --entry.left === 0) active.delete(entry);
      return entry?.fault;
    },
    clear: () => active.clear(),
  };
}
