import { ZhihuError } from '../model/error.ts';
import { type ContentLink, isContentLink, type Link, pageUrl } from '../model/link.ts';
import { isMemberToken, linkAt } from './routes.ts';

// A host is taken whole, in any script, so that a look-alike never leaves "zhihu.com" behind as a match.
const afterScheme = String.raw`(?:https?:|zhihu:|(?<!\w:?))//[\p{L}\p{N}\p{M}_.@:%\\\-]*`;
const withoutScheme = String.raw`(?<![\w.@/\-\p{M}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}])[\w.@\-]+(?=/)`;
// An address ends where the next begins, unless that one is inside its path or query.
const rest = String.raw`(?:(?!(?<![=/?#&@])https?://)[\w.~:/?#@!$&*+=%\-]){0,4000}`;
const addresses = new RegExp(`(?:${afterScheme}|${withoutScheme})${rest}`, 'giu');

/** Undoes what input methods, chat apps and Markdown do to an address. NFKC would make ① a digit of the id. */
const tidy = (text: string) =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}|\\(?=[_/-])/gu, '')
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/(?<=www|zhuanlan)。(?=zhihu)|(?<=zhihu)。(?=com)/gi, '.');

function toUrl(address: string): URL | undefined {
  const bare = address.replace(/^[._/-]+|(?<![.:!?*~])[.:!?*~]+$/g, '');
  const full = /^(https?|zhihu):/i.test(bare) ? bare : `https://${bare}`;
  const hasUserInfo = /^\w+:\/\/[^/?#]*[@\\]/.test(full);
  return !hasUserInfo && URL.canParse(full) ? new URL(full) : undefined;
}

function linkOf(address: string): Link | undefined {
  let url = toUrl(address);
  while (url?.hostname === 'link.zhihu.com') url = toUrl(url.searchParams.get('target') ?? '');
  return url && linkAt(url);
}

/** The different things that the text links to. An answer's long and short links are one. */
function linksIn(text: string): Link[] {
  const links = new Map<string, Link>();
  for (const [address] of tidy(text).matchAll(addresses)) {
    const link = linkOf(address);
    if (!link) continue;
    const key = link.type === 'answer' ? link.id : pageUrl(link);
    links.set(key, { ...links.get(key), ...link });
  }
  return [...links.values()];
}

/** The one Zhihu link in the text; undefined where there is none, or several. */
export function findLink(text: string): Link | undefined {
  const links = linksIn(text);
  return links.length === 1 ? links[0] : undefined;
}

export function parseLink(text: string): Link {
  const [link, other] = linksIn(text);
  if (link && other) {
    const message = `The text holds more than one Zhihu link: ${pageUrl(link)} and ${pageUrl(other)}`;
    throw new ZhihuError('INVALID_URL', message, { hint: 'Give one link at a time.' });
  }
  if (link) return link;
  const host = toUrl(tidy(text).match(addresses)?.[0] ?? '')?.hostname.slice(0, 100);
  throw new ZhihuError(
    'INVALID_URL',
    !host
      ? 'The text holds no Zhihu link.'
      : /(^|\.)zhihu\.com$/.test(host)
        ? 'The link is not to a Zhihu answer, article, pin, question, member, collection or column.'
        : `The link goes to ${host}, which is not Zhihu.`,
  );
}

export function parseContentLink(text: string): ContentLink {
  const link = parseLink(text);
  if (isContentLink(link)) return link;
  throw new ZhihuError(
    'INVALID_URL',
    `The link is to a ${link.type === 'zvideo' ? 'video' : link.type}, not to an answer, article, pin or question.`,
    link.type === 'zvideo' ? {} : { hint: 'List what it holds with zhihu_list_items.' },
  );
}

/** For listing or exporting, where the rows of another tab would pass for the ones that were asked for. */
export function parseListLink(text: string): Link {
  const link = parseLink(text);
  if (link.type !== 'member' || !link.hasOtherTab) return link;
  throw new ZhihuError(
    'INVALID_URL',
    'That tab of a profile cannot be read: only /answers, /posts, /pins, /collections and /following can.',
    {
      hint: `Give one of those, or the profile itself: ${pageUrl(link)}`,
    },
  );
}

/** Takes a member's url_token, with or without an @, or a link to their profile. */
export function parseMemberToken(tokenOrLink: string): string {
  const token = tidy(tokenOrLink).trim().replace(/^@/, '');
  if (isMemberToken(token)) return token;
  const hint = 'Give a profile link, or the part of it after /people/.';
  if (!token.includes('/')) throw new ZhihuError('INVALID_PARAM', 'That is not a url_token.', { hint });
  const link = parseLink(tokenOrLink);
  if (link.type === 'member') return link.token;
  throw new ZhihuError('INVALID_URL', "The link is not to a member's profile.", { hint });
}
