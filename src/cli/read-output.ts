import type { Comment } from '../model/comment.ts';
import type { Content } from '../model/content.ts';
import type { Page } from '../model/page.ts';
import { tally } from '../tools/discussion/job.ts';
import { writeThreads } from '../tools/discussion/thread.ts';
import { commentPageFields } from '../tools/reading/comments.ts';
import { contentFields } from '../tools/reading/content.ts';
import { caveat } from '../tools/reading/markdown.ts';

export { documentOf } from '../tools/reading/markdown.ts';

export function asJson(content: Content, page?: Page<Comment>) {
  const whole = { ok: true, ...contentFields(content) };
  if (!page) return whole;
  const { comments, ...comments_paging } = commentPageFields(page);
  return { ...whole, comments, comments_paging };
}

export function commentsAsMarkdown(
  { comment_count }: Content,
  { rows, total, notice }: Page<Comment>,
): string {
  const { text, read } = writeThreads(rows, Infinity);
  return `\n## Comments: ${tally(read, comment_count ?? total, 'comments')}\n\n${caveat({ notice })}${text}`;
}
