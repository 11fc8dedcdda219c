import * as z from 'zod';
import { type ErrorCode, ZhihuError } from '../model/error.ts';
import { clip } from '../model/text.ts';

const words = z.string().catch('');
const envelope = z.object({ Code: z.number().refine((code) => code !== 0), Message: words });
const chatError = z.object({ error: z.object({ message: words, type: words, code: words }) });

const RISK_CONTROL = 30003;
const USUAL_WAIT_MS = 1000;

/** By the envelope's code, the chat error's code or type, or the HTTP status. Any other is SERVICE_ERROR. */
const meanings = new Map<number | string, ErrorCode>([
  [10001, 'INVALID_PARAM'],
  [20001, 'BAD_SECRET'],
  [30001, 'RATE_LIMITED'],
  [30002, 'QUOTA_EXCEEDED'],
  ['model_not_found', 'INVALID_PARAM'],
  ['missing_required_parameter', 'INVALID_PARAM'],
  ['rate_limit_exceeded', 'RATE_LIMITED'],
  ['rate_limit_error', 'RATE_LIMITED'],
  [400, 'INVALID_PARAM'],
  [401, 'BAD_SECRET'],
  [429, 'RATE_LIMITED'],
]);

export const notUnderstood = () =>
  new ZhihuError('PARSE_ERROR', "The open platform's reply could not be understood.", {
    hint: 'Check ZHIHU_OPEN_BASE_URL and the proxy. If they are right, the platform may have changed.',
  });

/** The failure that a reply or a stream frame reports, if any. Most arrive under HTTP 200. */
export function refusalIn(body: unknown, status = 200, retryAfterMs = USUAL_WAIT_MS): ZhihuError | undefined {
  const wrapped = envelope.safeParse(body).data;
  const chat = chatError.safeParse(body).data?.error;
  if (!wrapped && !chat && status === 200) return undefined;
  if (status >= 300 && status < 400) {
    return new ZhihuError('SERVICE_ERROR', `The open platform redirected the request (HTTP ${status}).`, {
      hint: 'The Access Secret never follows a redirect. Check ZHIHU_OPEN_BASE_URL.',
    });
  }

  const signs = [wrapped?.Code, chat?.code, chat?.type, status];
  const code = signs.map((sign) => meanings.get(sign ?? '')).find(Boolean) ?? 'SERVICE_ERROR';
  const said = clip(wrapped?.Message ?? chat?.message ?? '', 300) || 'no reason given';
  const sign = wrapped?.Code ?? (clip(chat?.code ?? '', 50) || `HTTP ${status}`);
  return new ZhihuError(code, `The open platform reported: ${said} (${sign}).`, {
    ...(code === 'RATE_LIMITED' && { retry_after_ms: retryAfterMs }),
    ...(sign === RISK_CONTROL && { hint: "Zhihu's risk control refused this. Do not repeat it." }),
  });
}
