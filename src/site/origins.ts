import { WWW } from './login.ts';

const ZHUANLAN = 'https://zhuanlan.zhihu.com';

/** The API addresses that a page may fetch from the other origin. */
const crossOrigin: Record<string, string | undefined> = {
  [WWW]: `${ZHUANLAN}/api/articles/`,
  // A guess, from article pages loading their own comments. If it fails, a www page is opened.
  [ZHUANLAN]: `${WWW}/api/v4/`,
};

export const originOf = (url: string) => new URL(url).origin;

export const frontPageOf = (url: string) => `${originOf(url)}/`;

export function mayFetchAcrossOrigins(pageUrl: string, url: string): boolean {
  const allowed = crossOrigin[originOf(pageUrl)];
  return allowed !== undefined && url.startsWith(allowed);
}

export const isPictureUrl = (url: string) =>
  /^https:\/\/([\w-]+\.zhimg\.com|pic-private\.zhihu\.com)\//.test(url);
