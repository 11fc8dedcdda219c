import { LRUCache } from 'lru-cache';
import { type Dispatcher, EnvHttpProxyAgent, errors, request } from 'undici';
import { cancelled, messageOf, ZhihuError } from '../model/error.ts';
import type { Access } from './access.ts';
import { redact } from './secret.ts';

interface Request {
  path: string;
  /** Makes it a POST. */
  body?: unknown;
  /** The longest wait for the first byte, and for each one after it. */
  silenceMs: number;
  maxBytes: number;
  signal?: AbortSignal;
}

interface Reply {
  status: number;
  isStream: boolean;
  retryAfterMs: number | undefined;
  /** Whole characters, as they arrive. */
  text: AsyncIterable<string>;
}

/** Keep-alive comments must not hold a request open for ever. */
const SILENCES_IN_ALL = 10;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const dispatchers = new LRUCache<string, Dispatcher>({ max: 2, dispose: (unused) => void unused.close() });

function dispatcherFor({ proxy = '', noProxy = '' }: Access): Dispatcher {
  const key = JSON.stringify([proxy, noProxy]);
  try {
    const httpsProxy = proxy && !proxy.includes('://') ? `http://${proxy}` : proxy;
    // Plain HTTP goes only to loopback, and a proxy could read the secret in it.
    const dispatcher = dispatchers.get(key) ?? new EnvHttpProxyAgent({ httpProxy: '', httpsProxy, noProxy });
    dispatchers.set(key, dispatcher);
    return dispatcher;
  } catch {
    // The address may hold a password, so it is not quoted.
    throw new ZhihuError('INVALID_PARAM', 'The proxy address is not valid.', {
      hint: 'Correct HTTPS_PROXY, or the setting http.proxy.',
    });
  }
}

/** Sends one request, once. A redirect is not followed, so the secret reaches only the configured address. */
export async function send(
  access: Access,
  { path, body, silenceMs, maxBytes, signal }: Request,
): Promise<Reply> {
  const totalMs = Math.min(silenceMs * SILENCES_IN_ALL, LONGEST_TIMER_MS);
  const deadline = AbortSignal.timeout(totalMs);

  function causeOf(error: unknown): string {
    if (deadline.aborted) return `The open platform had not finished after ${totalMs / 1000} s.`;
    if (error instanceof errors.HeadersTimeoutError || error instanceof errors.BodyTimeoutError)
      return `The open platform sent nothing for ${silenceMs / 1000} s.`;
    const detail = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    return `The connection to the open platform failed: ${redact(detail, access.secret)}.`;
  }

  function fail(error: unknown): never {
    if (signal?.aborted) throw cancelled();
    throw error instanceof ZhihuError ? error : new ZhihuError('NETWORK_ERROR', causeOf(error));
  }

  async function* textOf(chunks: AsyncIterable<Uint8Array>) {
    const decoder = new TextDecoder();
    let bytes = 0;
    try {
      for await (const chunk of chunks) {
        bytes += chunk.length;
        if (bytes > maxBytes)
          throw new ZhihuError(
            'SERVICE_ERROR',
            `The open platform's reply is over ${maxBytes / 2 ** 20} MB.`,
          );
        yield decoder.decode(chunk, { stream: true });
      }
    } catch (error) {
      fail(error);
    }
  }

  if (signal?.aborted) throw cancelled();
  const reply = await request(access.openBaseUrl + path, {
    dispatcher: dispatcherFor(access),
    headers: {
      authorization: `Bearer ${access.secret}`,
      'x-request-timestamp': String(Math.floor(Date.now() / 1000)),
      'content-type': 'application/json',
    },
    ...(body === undefined ? { method: 'GET' } : { method: 'POST', body: JSON.stringify(body) }),
    headersTimeout: silenceMs,
    bodyTimeout: silenceMs,
    signal: AbortSignal.any(signal ? [signal, deadline] : [deadline]),
  }).catch(fail);

  return {
    status: reply.statusCode,
    isStream: /^text\/event-stream/i.test(String(reply.headers['content-type'])),
    retryAfterMs: Number(reply.headers['retry-after']) * 1000 || undefined,
    text: textOf(reply.body),
  };
}

/** Undefined for what is not JSON. Should the server echo the secret, it goes no further than this. */
export function parseRedacted(text: string, secret: string): unknown {
  try {
    return JSON.parse(text, (_, value: unknown) =>
      typeof value === 'string' ? redact(value, secret) : value,
    );
  } catch {
    return undefined;
  }
}

export async function jsonOf(reply: Reply, secret: string): Promise<unknown> {
  let text = '';
  for await (const piece of reply.text) text += piece;
  return parseRedacted(text, secret);
}
