import type { Link } from '../../model/link.ts';
import { safeUrl } from '../../richtext/urls.ts';
import { linkAt } from '../../site/routes.ts';

/** Where a click leads: to a page of the reader, out to a web or mail address, or nowhere. */
export function destinationOf(href: string): Link | URL | undefined {
  const address = safeUrl(href);
  if (!URL.canParse(address)) return undefined;
  const url = new URL(address);
  return linkAt(url) ?? url;
}
