import type { Comment, Reply } from '../../model/comment.ts';
import type { Page } from '../../model/page.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import { toCommentText } from '../../richtext/to-text.ts';
import { pagingFields } from '../results.ts';

export const commentText = (html: string) => toCommentText(fromHtml(html));

const replyFields = ({ id, html, ...reply }: Reply) => ({ id, content: commentText(html), ...reply });

const commentFields = ({ replies, ...comment }: Comment) => ({
  ...replyFields(comment),
  replies: replies.map(replyFields),
});

export const commentPageFields = (page: Page<Comment>) => ({
  comments: page.rows.map(commentFields),
  ...pagingFields(page),
});
