import { byTime, type Comment, commentCount, type Item } from '../content/world.ts';
import { type Handler, json, type Request } from '../http.ts';
import { refuse } from '../refusals.ts';
import type { Site } from '../site.ts';
import { pageOf } from './paging.ts';
import { personJson } from './shapes.ts';

const isByAuthor = (comment: Comment) => comment.author === comment.on.author;
const tagsOf = (comment?: Comment) =>
  comment && isByAuthor(comment) ? [{ type: 'content_author', text: '作者' }] : [];
/** A reply to the top of its thread names no addressee. */
const addressed = ({ parent, root }: Comment) => (parent === root ? undefined : parent);
const offsetToken = (position: number) => `${456770961 + position * 7}_${10125996085 + position}_0`;
const byLikes = (comments: Comment[]) => comments.toSorted((a, b) => b.likes - a.likes);

const commonJson = (site: Site, comment: Comment) => ({
  type: 'comment',
  resource_type: comment.on.type,
  content: comment.deleted ? '该评论已删除' : comment.html,
  created_time: comment.created,
  is_delete: comment.deleted ?? false,
  collapsed: false,
  top: false,
  // This means that the viewer wrote it.
  is_author: comment.author === site.me,
  child_comment_count: comment.replies.length,
});

function commentJson(site: Site, comment: Comment) {
  const addressee = addressed(comment);
  const preview = comment.replies.length > 20 ? [] : comment.replies.slice(0, 2);
  return {
    ...commonJson(site, comment),
    id: comment.id,
    hot: comment.likes > 100,
    like_count: comment.likes,
    author: personJson(comment.author),
    author_tag: tagsOf(comment),
    reply_to_author: addressee && personJson(addressee.author),
    reply_author_tag: tagsOf(addressee),
    comment_tag: [
      { type: 'ip_info', text: ['浙江', '北京', '广东', '四川'][comment.author.name.charCodeAt(0) % 4] },
    ],
    reply_comment_id: comment.parent?.id ?? '0',
    reply_root_comment_id: (comment.root ?? comment).id,
    child_comments: preview.map((reply) => commentJson(site, reply)),
    child_comment_next_offset: comment.replies.length > preview.length ? offsetToken(preview.length) : null,
  };
}

function legacyJson(site: Site, comment: Comment) {
  const role = (of: Comment) => ({
    role: isByAuthor(of) ? 'author' : 'normal',
    member: personJson(of.author),
  });
  return {
    ...commonJson(site, comment),
    id: Number(comment.id),
    vote_count: comment.likes,
    author: role(comment),
    reply_to_author: comment.parent ? role(comment.parent) : null,
    child_comments: comment.replies.slice(0, 2).map((reply) => legacyJson(site, reply)),
  };
}

function closedReply({ commentsClosed }: Item, { url }: Request) {
  if (commentsClosed === 'forbidden') return refuse('forbidden');
  if (commentsClosed === 'missing') return refuse('not-found');
  const notice = commentsClosed === 'notice';
  return json({
    data: [],
    paging: { is_start: true, is_end: notice, next: url, totals: 0 },
    counts: { total_counts: 0 },
    comment_status: notice ? { type: 1, text: '评论区已关闭' } : { type: 0, text: '' },
    edit_status: { can_reply: false, toast: notice ? '评论区已关闭' : '' },
  });
}

export function installComments(site: Site) {
  const { route, world } = site;
  const roots =
    (pageFor: (item: Item, request: Request) => object): Handler =>
    (request) => {
      const item = world.find(request.params.kind, request.params.id);
      return item && (item.commentsClosed ? closedReply(item, request) : json(pageFor(item, request)));
    };
  const replies =
    (pageFor: (root: Comment, request: Request) => object): Handler =>
    (request) => {
      const root = world.comments.get(request.params.id);
      return root && json(pageFor(root, request));
    };
  const currentPage = (request: Request, comments: Comment[], total: number, most: number) => {
    const page = pageOf(site, request, comments, (comment) => commentJson(site, comment), {
      encode: offsetToken,
      most,
    });
    return {
      data: page.data,
      paging: { ...page.paging, totals: total },
      counts: { total_counts: total },
      sorter: [
        { type: 'score', text: '默认' },
        { type: 'ts', text: '最新' },
      ],
      comment_status: { type: 0, text: '' },
      edit_status: { can_reply: true, toast: '' },
    };
  };
  const legacyPage = (request: Request, comments: Comment[]) => {
    const page = pageOf(site, request, comments, (comment) => legacyJson(site, comment));
    return { data: page.data, paging: { ...page.paging, totals: 0 } };
  };

  route(
    'GET www/api/v4/comment_v5/:kind/:id/root_comment',
    roots((item, request) => {
      const sorted = (request.query.get('order_by') === 'ts' ? byTime : byLikes)(item.comments);
      return currentPage(request, sorted, commentCount(item), 10);
    }),
  );
  route(
    'GET www/api/v4/comment_v5/comment/:id/child_comment',
    replies((root, request) => {
      if (request.query.get('offset') === '0') request.query.delete('offset');
      return {
        ...currentPage(request, root.replies, root.replies.length, 20),
        root: commentJson(site, root),
      };
    }),
  );
  route(
    'GET www/api/v4/:kind/:id/root_comments',
    roots((item, request) => {
      const sorted = (request.query.get('order') === 'reverse' ? byTime : byLikes)(item.comments);
      return { ...legacyPage(request, sorted), common_counts: commentCount(item) };
    }),
  );
  route(
    'GET www/api/v4/comments/:id/child_comments',
    replies((root, request) => legacyPage(request, root.replies)),
  );
}
