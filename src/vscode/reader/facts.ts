import { language, t } from '../../model/language.ts';

export const formatCount = (count: number) => count.toLocaleString('en');

const counted = (one: string, many: string, zh: string) => (count: number | null) =>
  count ? `${formatCount(count)} ${t(count === 1 ? one : many, zh)}` : null;

export const upvotes = counted('upvote', 'upvotes', '赞同');
export const likes = counted('like', 'likes', '赞');
export const comments = counted('comment', 'comments', '条评论');
export const answers = counted('answer', 'answers', '个回答');
export const followers = counted('follower', 'followers', '位关注者');

// Making a format takes far longer than using one, and a thread can have thousands of dates.
const formats = new Map<string, Intl.DateTimeFormat>();

export function dateOf(iso: string | null, timeStyle?: 'short'): string | null {
  const time = Date.parse(iso ?? '');
  if (Number.isNaN(time)) return null;
  const key = `${language()} ${timeStyle}`;
  const format = formats.get(key) ?? new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle });
  formats.set(key, format);
  return format.format(time);
}

/** Leaves out what Zhihu did not give. */
export const known = (...facts: (string | null | undefined | false)[]) =>
  facts.filter((fact): fact is string => Boolean(fact));
