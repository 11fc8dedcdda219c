import * as z from 'zod';
import type { Author, User } from '../model/member.ts';
import { address, count, excerpt, notUnderstood, text, understand } from './fields.ts';

const profile = z.object({
  // Anonymous members have an id of "" or "0".
  id: text.transform((id) => (id === '0' ? null : id)),
  url_token: text,
  name: text,
  headline: text,
  avatar_url: address,
});

const isSomeone = ({ id, url_token, name }: Author) => Boolean(id ?? url_token ?? name);

/** A headline is typed text, but Zhihu turns the addresses in it into links. */
const withPlainHeadline = <Member extends Author>(member: Member): Member =>
  member.headline?.includes('</a>') ? { ...member, headline: excerpt.parse(member.headline) } : member;

export const author = profile.refine(isSomeone).transform(withPlainHeadline);

export const user = profile
  .extend({ follower_count: count, answer_count: count, articles_count: count })
  .refine((member) => member.name !== null)
  .transform(withPlainHeadline);

/** A profile can be asked for by its url_token or by its id. */
export function readMember(token: string, json: unknown): User {
  const member = understand(user, json);
  if ([member.url_token, member.id].some((name) => name?.toLowerCase() === token.toLowerCase()))
    return member;
  throw notUnderstood('Zhihu sent another member than the one asked for.');
}
