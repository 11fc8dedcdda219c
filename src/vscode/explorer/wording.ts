import type { Item } from '../../model/content.ts';
import { language, t } from '../../model/language.ts';
import type { Author, User } from '../../model/member.ts';
import { clip } from '../../model/text.ts';
import { dateOf, known } from '../reader/facts.ts';

const compact = {
  en: new Intl.NumberFormat('en', { notation: 'compact' }),
  'zh-CN': new Intl.NumberFormat('zh-CN', { notation: 'compact' }),
};

function counted(count: number | null | undefined, en: string, zh: string): string | undefined {
  if (!count) return undefined;
  return `${compact[language()].format(count)} ${t(count === 1 ? en : `${en}s`, zh)}`;
}

/** A tooltip is a plain string, which VS Code never reads as Markdown. */
export function itemWording(item: Item, { byline }: { byline: boolean }) {
  const label = clip(item.title || item.excerpt || t('Untitled', '无标题'), 120);
  const votes = counted(item.vote_count, 'upvote', '赞同');
  const author = item.author?.name;
  const facts = [author, votes, counted(item.comment_count, 'comment', '评论'), dateOf(item.published_at)];
  return {
    label,
    description: clip(known(item.context || (byline && author), votes).join(' · '), 80),
    tooltip: known(
      label,
      item.context,
      known(...facts).join(' · '),
      item.title && item.excerpt && `\n${clip(item.excerpt, 200)}`,
    ).join('\n'),
  };
}

export function personWording(person: Author & Partial<User>) {
  const label = clip(person.name ?? person.url_token ?? t('Anonymous', '匿名用户'), 60);
  const description = clip(person.headline ?? '', 120);
  const facts = [
    counted(person.follower_count, 'follower', '关注者'),
    counted(person.answer_count, 'answer', '回答'),
    counted(person.articles_count, 'article', '文章'),
  ];
  return { label, description, tooltip: known(label, description, known(...facts).join(' · ')).join('\n') };
}

/** Letter case and the width of letters do not matter. */
export function matchesName({ name, url_token }: Author, filter: string): boolean {
  const fold = (text: string | null) => (text ?? '').normalize('NFKC').toLowerCase().trim();
  return [name, url_token].some((text) => fold(text).includes(fold(filter)));
}
