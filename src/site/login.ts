import * as z from 'zod';
import { ZhihuError } from '../model/error.ts';
import type { Author } from '../model/member.ts';

export const WWW = 'https://www.zhihu.com';
export const SIGN_IN_PAGE = `${WWW}/signin`;
export const ME_API = `${WWW}/api/v4/me`;
export const LOGIN_COOKIE = 'z_c0';
export const COOKIE_DOMAIN = /(^|\.)zhihu\.com$/;
export const QR_CANVAS = 'canvas.Qrcode-qrcode';

const optionalText = z
  .string()
  .nullish()
  .catch(null)
  .transform((text) => text || null);

const meSchema = z.object({
  id: z.string().min(1),
  url_token: optionalText,
  name: optionalText,
  headline: optionalText,
  avatar_url: optionalText,
});

export function parseMe(json: unknown): Author {
  const me = meSchema.safeParse(json).data;
  if (!me) throw new ZhihuError('PARSE_ERROR', "Zhihu's reply about the signed-in account has no member id.");
  return me;
}

type QrEvent =
  | { type: 'created'; token: string; link: string; expiresAt: number | undefined }
  | { type: 'renewed'; token: string }
  | { type: 'scanned' | 'expired' };

const QR_API = '/api/v3/account/api/login/qrcode';

export const isQrCall = (url: string) => url.startsWith(WWW + QR_API);

const createdSchema = z.object({
  token: z.string(),
  link: z.string(),
  expires_at: z.coerce.number().optional().catch(undefined),
});

const pollSchema = z.object({
  status: z.number(),
  new_token: z.object({ Token: z.string() }).nullish().catch(null),
});

/** `expires_at` has been seen as a time and as a duration. */
function expiry(value: number | undefined, now: number): number | undefined {
  if (!value) return undefined;
  const at = value < 1e9 ? now + value * 1000 : value < 1e12 ? value * 1000 : value;
  // A code is never born expired: that is a wrong clock, and the page's own polling will tell instead.
  return at > now ? at : undefined;
}

/** What one of the sign-in page's own QR calls says. */
export function parseQrReply(json: unknown, now: number): QrEvent | undefined {
  const created = createdSchema.safeParse(json).data;
  if (created) {
    return {
      type: 'created',
      token: created.token,
      link: created.link,
      expiresAt: expiry(created.expires_at, now),
    };
  }
  const poll = pollSchema.safeParse(json).data;
  if (poll?.status === 5 && poll.new_token) return { type: 'renewed', token: poll.new_token.Token };
  if (poll?.status === 1) return { type: 'scanned' };
  return poll?.status === 2 ? { type: 'expired' } : undefined;
}
