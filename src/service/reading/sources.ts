import type { Item } from '../../model/content.ts';
import { ZhihuError } from '../../model/error.ts';
import { parseLink, parseListLink } from '../../site/links.ts';
import type { List, Order } from '../../site/list.ts';
import { answerList, collectionList, columnList, feeds, HOT_PAGE, memberList } from '../../site/lists.ts';

const MAX_QUERY_CHARS = 200;

const hint = 'Give hot, following, recommended, or a link to a question, member, collection or column.';

/** The list that a feed's name or a link stands for. */
export function listAt(source: string, order?: Order): List<Item> {
  const name = source.normalize('NFKC').trim().toLowerCase();
  const feed = feeds.get(HOT_PAGE.test(name) ? 'hot' : name);
  if (feed) return feed;
  if (!name.includes('/'))
    throw new ZhihuError('INVALID_PARAM', 'The source is no feed and no link.', { hint });
  const link = parseListLink(source);
  switch (link.type) {
    case 'question':
      return answerList(link.id, order);
    case 'member':
      return memberList(link.token, link.tab, order ?? (link.byVotes && 'score'));
    case 'collection':
      return collectionList(link.id);
    case 'column':
      return columnList(link.id);
    default:
      throw new ZhihuError('INVALID_URL', `The link is to one ${link.type}, not to a list.`, { hint });
  }
}

export function namedList(source: string) {
  const link = parseLink(source);
  if (link.type === 'collection' || link.type === 'column') return link;
  throw new ZhihuError('INVALID_URL', 'The link is not to a collection or column.');
}

export function searchWords(query: string): string {
  const words = query.replace(/\s+/g, ' ').trim();
  if (!words) throw new ZhihuError('INVALID_PARAM', 'The search is empty.');
  if (words.length > MAX_QUERY_CHARS)
    throw new ZhihuError('INVALID_PARAM', `The search is longer than ${MAX_QUERY_CHARS} characters.`);
  return words;
}
