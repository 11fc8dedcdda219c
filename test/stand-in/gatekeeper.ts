import { matches, refusalFor } from './faults.ts';
import { type Reply, type Request, WWW, ZHUANLAN } from './http.ts';
import { challengePage } from './pages/gates.ts';
import { refuse } from './refusals.ts';
import type { Site } from './site.ts';

const isContentPage = ({ path }) =>
  /^\/(question|answer|p|pin|people|org|zvideo|column|collection)\//.test(path);
const isLoginCall = ({ path }) => path.startsWith('/api/v3/account/');
const isPersonal = ({ path }) => /^\/api\/(v3\/|v4\/(me|search_v3)$)/.test(path);

function refusePage(site: Site, request: Request) {
  const { switches, login } = site;
  if (/^\/(signin|account\/)/.test(request.path)) return undefined;
  if (switches.humanCheck) return refusalFor(request, 'human-check');
  if (!isContentPage(request))
    return !request.viewer && /^\/(hot|follow)?$/.test(request.path)
      ? refusalFor(request, 'no-login')
      : undefined;
  if (request.cookies.__zse_ck !== login.challenge) return challengePage();
  return !request.viewer && isHeadless(request) ? refuse('blocked') : undefined;
}

function refuseCall({ switches }: Site, request: Request) {
  if (switches.humanCheck) return refuse('human-check');
  if (isLoginCall(request)) return undefined;
  if (!request.viewer && request.cookies.z_c0) return refuse('dead-session');
  if (!request.viewer) return refuse(isPersonal(request) ? 'no-login' : 'login-needed');
  const gated = !request.signed && switches.gated.some((match) => matches(match, request));
  return gated ? refuse('signature') : undefined;
}

const isHeadless = (request: Request) => /HeadlessChrome/.test(request.headers['user-agent'] ?? '');

/** What the site says before it looks at what was asked for. */
export function refusalAtGate(site: Site, request: Request): Reply | undefined {
  if (request.host !== 'www' && request.host !== 'zhuanlan') return undefined;
  const isCall = request.path.startsWith('/api/');
  if (!isCall && !request.navigation) return undefined;
  if (site.switches.refuseHeadless && isHeadless(request)) return refuse('blocked');
  return isCall ? refuseCall(site, request) : refusePage(site, request);
}

export function corsHeaders({ switches }: Site, request: Request): Record<string, string> {
  const { origin = '' } = request.headers;
  const allowed =
    (origin === WWW && switches.articlesFromWww && request.url.startsWith(`${ZHUANLAN}/api/articles/`)) ||
    (origin === ZHUANLAN && switches.apiFromZhuanlan && request.url.startsWith(`${WWW}/api/v4/`));
  if (!allowed) return {};
  return {
    'access-control-allow-origin': origin,
    'access-control-allow-credentials': 'true',
    'access-control-allow-headers': request.headers['access-control-request-headers'] ?? '',
  };
}
