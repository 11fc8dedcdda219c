import { ZhihuError } from '../model/error.ts';
import { cleanSecret, isWellFormed } from './secret.ts';

interface PlatformSettings {
  openBaseUrl: string;
  navTimeoutMs: number;
  proxy?: string;
  noProxy?: string;
}

/** A checked secret, and where it may go. */
export interface Access extends PlatformSettings {
  secret: string;
}

const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(host);

export function accessWith(settings: PlatformSettings, pasted: string | undefined): Access {
  const secret = cleanSecret(pasted);
  if (!secret) throw new ZhihuError('NO_SECRET', "Zhihu's open platform needs an Access Secret.");
  if (!isWellFormed(secret)) {
    const message =
      'The Access Secret holds a space, a line break or a character outside ASCII, or is too long.';
    throw new ZhihuError('BAD_SECRET', message, { hint: 'Copy it again from https://developer.zhihu.com.' });
  }
  const { protocol, hostname, origin, pathname } = new URL(settings.openBaseUrl);
  if (protocol !== 'https:' && !isLoopback(hostname)) {
    throw new ZhihuError('INVALID_PARAM', `The Access Secret is not sent to ${hostname} over plain HTTP.`, {
      hint: 'Give an https address in ZHIHU_OPEN_BASE_URL (the setting zhihu.openBaseUrl), or remove it.',
    });
  }
  const { navTimeoutMs, proxy, noProxy } = settings;
  return { secret, openBaseUrl: origin + pathname.replace(/\/$/, ''), navTimeoutMs, proxy, noProxy };
}
