import type { IncomingHttpHeaders } from 'node:http';
import { stringify } from 'lossless-json';
import type { Member } from './content/world.ts';

export const WWW = 'https://www.zhihu.com';
export const ZHUANLAN = 'https://zhuanlan.zhihu.com';

export interface Request {
  method: string;
  url: string;
  /** The first label of the host name: `www`, `zhuanlan`, `static`, `pic1`. */
  host: string;
  path: string;
  query: URLSearchParams;
  /** The `:name` parts of the route. */
  params: Record<string, string>;
  headers: IncomingHttpHeaders;
  cookies: Record<string, string>;
  body: string;
  navigation: boolean;
  /** It carries `x-zse-96`, as the page's own calls do. */
  signed: boolean;
  viewer: Member | undefined;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string | string[]>;
  /** Sent as JSON. A bigint becomes a bare number. */
  json?;
  body?: string | Buffer;
  /** Close the connection halfway through the body. */
  cut?: boolean;
}

export type Handler = (request: Request) => Reply | undefined | Promise<Reply | undefined>;

export const json = (value, status = 200): Reply => ({ status, json: value });

export const typed = (type: string, body: string | Buffer, status = 200): Reply => ({
  status,
  body,
  headers: { 'content-type': type },
});

export const html = (body: string, status = 200) => typed('text/html; charset=utf-8', body, status);
export const jsonText = (body: string) => typed('application/json; charset=utf-8', body);
export const redirect = (location: string): Reply => ({ status: 302, headers: { location } });
export const bodyOf = (reply: Reply) => reply.body ?? stringify(reply.json) ?? '';

export const escapeHtml = (text) => String(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Routes are written `GET www/api/v4/answers/:id`. The one added last is asked first. */
export function createRouter() {
  const routes: { pattern: RegExp; handler: Handler }[] = [];
  return {
    route(address: string, handler: Handler) {
      const source = address.replaceAll('.', '\\.').replace(/\/:(\w+)/g, '/(?<$1>[^/]+)');
      routes.unshift({ pattern: new RegExp(`^${source}/?$`), handler });
    },
    async answer(request: Request) {
      for (const { pattern, handler } of routes) {
        const match = pattern.exec(`${request.method} ${request.host}${request.path}`);
        const reply = match && (await handler({ ...request, params: { ...match.groups } }));
        if (reply) return reply;
      }
    },
  };
}
