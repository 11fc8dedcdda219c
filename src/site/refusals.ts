import * as z from 'zod';
import { type ErrorCode, ZhihuError } from '../model/error.ts';
import { parseJson } from './json.ts';
import { isPageNamed } from './page-facts.ts';

const kinds = {
  signed_out: ['NOT_LOGGED_IN', 'Zhihu asks for a login: there is none, or it has expired.'],
  human_check: ['ANTI_CRAWLER', 'Zhihu asks for a human check.'],
  blocked: [
    'ANTI_CRAWLER',
    'Zhihu has blocked this browser for now, as it does a headless one, or one whose login has expired.',
  ],
  challenge: ['ANTI_CRAWLER', "Zhihu's browser check (zse-ck) did not finish."],
  signature: ['ANTI_CRAWLER', 'Zhihu refused a request that its own page had not signed.'],
  /** On comments, this means that they are closed. */
  forbidden: ['NOT_FOUND', 'Zhihu does not let this account see it.'],
  not_found: ['NOT_FOUND', 'It is missing or has been deleted.'],
  throttled: ['RATE_LIMITED', 'Zhihu says there have been too many requests.'],
  failed: ['SERVICE_ERROR', 'Zhihu reported a failure.'],
} satisfies Record<string, [ErrorCode, string]>;

export type RefusalKind = keyof typeof kinds;

export const meaningOf = (kind: RefusalKind) => kinds[kind];

/** Zhihu answered, but not with what was asked for. */
export class Refusal extends ZhihuError {
  constructor(
    readonly kind: RefusalKind,
    evidence: string,
    /** Where a person can deal with it. */
    readonly pageUrl?: string,
  ) {
    super(kinds[kind][0], `${kinds[kind][1]} (${evidence})`);
  }
}

export const isRefusal = (error: unknown, ...wanted: RefusalKind[]): error is Refusal =>
  error instanceof Refusal && wanted.includes(error.kind);

// Only the code tells these apart: 403, `need_login` and the unhuman address are shared among them.
const byCode: Record<number, RefusalKind | undefined> = {
  100: 'signed_out',
  101: 'signed_out',
  40353: 'signed_out',
  40352: 'human_check',
  40362: 'blocked',
  10003: 'signature',
  106: 'forbidden',
  4041: 'not_found',
};

const byStatus: Record<number, RefusalKind | undefined> = {
  401: 'signed_out',
  403: 'forbidden',
  404: 'not_found',
  410: 'not_found',
  429: 'throttled',
};

const envelope = z.object({
  error: z.object({
    code: z.coerce.number().optional().catch(undefined),
    message: z.string().optional().catch(undefined),
    redirect: z.string().optional().catch(undefined),
  }),
});

export const isZhihuPage = (url: string) => /^https:\/\/(www|zhuanlan)\.zhihu\.com\//.test(url);

const isChallengePage = (html: string) => html.length < 5000 && /<meta[^>]+id="zh-zse-ck"/.test(html);

function fromEnvelope(status: number, json: unknown): Refusal | undefined {
  const error = envelope.safeParse(json).data?.error;
  if (!error) return undefined;
  const redirect = error.redirect?.replace(/\\+\//g, '/');
  return new Refusal(
    byCode[error.code ?? 0] ?? byStatus[status] ?? 'failed',
    [`HTTP ${status}`, error.code && `code ${error.code}`, error.message?.slice(0, 200)]
      .filter(Boolean)
      .join(', '),
    redirect && isZhihuPage(redirect) ? redirect : undefined,
  );
}

const fromStatus = (status: number) =>
  status >= 400 ? new Refusal(byStatus[status] ?? 'failed', `HTTP ${status}`) : undefined;

export function refusalOfAddress(url: string): Refusal | undefined {
  const { pathname, searchParams } = new URL(url);
  if (pathname === '/signin') return new Refusal('signed_out', 'sent to the sign-in page');
  if (pathname !== '/account/unhuman') return undefined;
  // A page carries no code. This type is the one that comes with 40353.
  const kind = searchParams.get('type') === 'U4E3Z1' ? 'signed_out' : 'human_check';
  return new Refusal(kind, 'sent to the verification page', url);
}

function jsonIn(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

export interface RawReply {
  /** After redirects. */
  url: string;
  status: number;
  body: string;
}

/** The JSON of an API reply. Errors can come under HTTP 200 too. */
export function readApiReply({ url, status, body }: RawReply): unknown {
  const json = jsonIn(body);
  if (json === undefined && isChallengePage(body)) throw new Refusal('challenge', `HTTP ${status}`);
  const refusal = fromEnvelope(status, json) ?? refusalOfAddress(url) ?? fromStatus(status);
  if (refusal) throw refusal;
  if (json === undefined) throw new ZhihuError('PARSE_ERROR', "Zhihu's reply is not valid JSON.");
  return json;
}

/** Markers are matched as markup: an article may well quote the words of an error page. */
export function refusalOfPage({ url, status, body }: RawReply): Refusal | undefined {
  if (isChallengePage(body)) return new Refusal('challenge', `HTTP ${status}`);
  const bareJson = body.length < 5000 ? /^\s*(\{.*\})\s*$|<pre[^>]*>\s*(\{.*\})\s*<\/pre>/s.exec(body) : null;
  const refusal = fromEnvelope(status, jsonIn(bareJson?.[1] ?? bareJson?.[2] ?? '')) ?? refusalOfAddress(url);
  if (refusal) return refusal;
  if (isPageNamed(body, 'Unhuman')) return new Refusal('human_check', 'the verification page', url);
  if (status < 500 && /<div[^<>]* class="ErrorPage[" ]/.test(body))
    return new Refusal('not_found', 'error page');
  return fromStatus(status);
}
