import type { Author } from '../../model/member.ts';
import { shorten } from '../../model/text.ts';
import { known } from './facts.ts';
import { kindName } from './views.ts';
import type { Visit } from './visit.ts';

const MAX_TITLE_CHARS = 24;

export function tabTitle({ subject, content, link }: Visit): string {
  const named =
    subject?.kind === 'member' ? subject.user.name : subject && 'title' in subject && subject.title;
  const title = content?.title || named || known(kindName(link.type), content?.author?.name).join(' · ');
  return shorten(title.replace(/\s+/g, ' '), MAX_TITLE_CHARS);
}

/** Whether this is an answer by the signed-in account. */
export function isMine({ content }: Visit, account: Author | null): boolean {
  if (content?.content_type !== 'answer' || !account) return false;
  return (['id', 'url_token'] as const).some(
    (field) => account[field] && account[field] === content.author?.[field],
  );
}
