import { oneLine } from './characters.ts';

/** Undoes percent-encoding once, leaving a lone `%` and bytes that are not UTF-8 as they are. */
export const decodePercent = (text: string) =>
  text.replace(/(?:%[0-7][\da-f])+|(?:%[89a-f][\da-f])+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });

const redirect = /^(?:https?:)?\/\/link\.zhihu\.com\/?\?(?:[^#]*?&)?target=([^&#]+)/i;
const maxRedirects = 3;

export const hasScheme = (address: string) => /^[a-z][a-z\d+.-]+:/i.test(address);

/** An absolute http, https or mailto address, out of Zhihu's redirect wrapper. Empty for anything else. */
export function safeUrl(raw = ''): string {
  let address = oneLine(raw);
  for (let count = 0; count < maxRedirects; count++) {
    const target = redirect.exec(address)?.[1];
    if (!target) break;
    address = oneLine(decodePercent(target));
    if (!hasScheme(address) && !address.startsWith('/')) address = `http://${address}`;
  }
  if (!address || address.startsWith('#')) return '';
  if (!/^(?:https?:\/\/|mailto:)/i.test(address)) {
    const base = 'https://www.zhihu.com/';
    if (hasScheme(address) || !URL.canParse(address, base)) return '';
    address = new URL(address, base).href;
  }
  address = address.replace(/[\s<>"`\\|]/g, encodeURIComponent);
  return /^https?:\/\/[^/]|^mailto:./i.test(address) ? address : '';
}

export const isWebUrl = (address: string) => /^https?:\/\//i.test(address);

export const isZhihuHosted = (src: string) =>
  /^https?:\/\/(?:[\w-]+\.zhimg\.com|pic-private\.zhihu\.com)\//i.test(src);

export function pictureUrl(raw?: string): string {
  const address = safeUrl(raw);
  if (isZhihuHosted(address)) return address.replace(/^http:/i, 'https:');
  return isWebUrl(address) ? address : '';
}
