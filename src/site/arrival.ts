import { type ContentLink, pageUrl } from '../model/link.ts';
import { findLink } from './links.ts';
import { isPageNamed } from './page-facts.ts';
import { Refusal } from './refusals.ts';

/** A link to something that is gone can end on the home page, or on another item than `wanted`. */
export function assertArrived({ url, source }: { url: string; source: string }, wanted?: ContentLink): void {
  if (new URL(url).pathname === '/' || isPageNamed(source, 'TopstoryRecommend'))
    throw new Refusal('not_found', 'the link leads to the home page');
  const landed = findLink(url);
  if (wanted && landed && !(landed.type === wanted.type && landed.id === wanted.id))
    throw new Refusal('not_found', `the link leads to ${pageUrl(landed)}`);
}
