import type { Reply, Request } from './http.ts';

/** `page` is whatever a page does by itself: signed calls, scripts, preflights, jumps and reloads. */
export type RequestKind = 'navigation' | 'api' | 'redirect' | 'page' | 'picture';

export interface LogEntry extends Pick<Request, 'method' | 'url' | 'host' | 'path' | 'headers' | 'body'> {
  /** Arrival, on the clock of `Date.now()`. */
  at: number;
  kind: RequestKind;
  paced: boolean;
  status?: number;
}

export const isPicture = (request: Request) => request.host.startsWith('pic') || request.path === '/equation';

export function createRequestLog() {
  const entries: LogEntry[] = [];
  const redirects = new Set<string>();

  function kindOf(request: Request): RequestKind {
    if (isPicture(request)) return 'picture';
    if (redirects.delete(request.url)) return 'redirect';
    if (request.navigation) return request.headers['sec-fetch-site'] === 'none' ? 'navigation' : 'page';
    const isFetch = request.headers['sec-fetch-dest'] === 'empty' && request.method !== 'OPTIONS';
    return isFetch && !request.signed ? 'api' : 'page';
  }

  return {
    entries,
    /** Call the result with the reply, before that is sent. */
    record(request: Request, at: number) {
      const { method, url, host, path, headers, body } = request;
      const kind = kindOf(request);
      const paced = kind === 'navigation' || kind === 'api';
      const entry: LogEntry = { at, kind, paced, method, url, host, path, headers, body };
      entries.push(entry);
      return (reply: Reply) => {
        entry.status = reply.status ?? 200;
        if (reply.headers?.location) redirects.add(new URL(String(reply.headers.location), url).href);
      };
    },
  };
}
