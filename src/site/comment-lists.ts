import type { Comment, CommentOrder } from '../model/comment.ts';
import { type ContentLink, pageUrl } from '../model/link.ts';
import { readComments } from './comments.ts';
import { V4, withQuery } from './endpoints.ts';
import { firstRows, limit, type List, type Overheard, unsorted } from './list.ts';

const commentButtons = {
  answer: (id: string) => `.AnswerItem[data-zop*="${id}"]`,
  article: () => '.Post-content, .Post-Main',
  pin: () => '.PinItem',
  question: () => '.QuestionHeader',
};

const rootsOverheard = ({ type, id }: ContentLink): Overheard => ({
  path: new RegExp(`/${type}s/${id}/root_comments?$`),
  click: { within: commentButtons[type](id), label: /条评论|添加评论/ },
});

export function commentList(link: ContentLink, order: CommentOrder): List<Comment> {
  const path = `${link.type}s/${link.id}`;
  const fallback = { read: readComments, notice: unsorted(order) };
  // The first offset must be empty: 0 has been seen to give no rows.
  const query = { order_by: order === 'newest' ? 'ts' : 'score', limit, offset: '' };
  return {
    kind: 'comments',
    of: link,
    sources: [
      { api: withQuery(`${V4}/comment_v5/${path}/root_comment`, query), read: readComments },
      { api: withQuery(`${V4}/${path}/root_comments`, firstRows), ...fallback },
      { page: pageUrl(link), overhear: [rootsOverheard(link)], ...fallback },
    ],
  };
}

/** `under` is the content that the comment is on, where known. Without it there is no page to open. */
export function replyList(id: string, under?: ContentLink): List<Comment> {
  const read = readComments;
  const replies = {
    path: new RegExp(`/comments?/${id}/child_comments?$`),
    // A guess: no capture shows this button.
    click: { within: `[data-id="${id}"]`, label: /条回复/ },
  };
  return {
    kind: 'replies',
    of: under,
    sources: [
      {
        api: withQuery(`${V4}/comment_v5/comment/${id}/child_comment`, { order_by: 'ts', limit, offset: '' }),
        read,
      },
      { api: withQuery(`${V4}/comments/${id}/child_comments`, firstRows), read },
      ...(under ? [{ page: pageUrl(under), overhear: [rootsOverheard(under), replies], read }] : []),
    ],
  };
}
