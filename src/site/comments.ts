import * as z from 'zod';
import type { Comment, Reply } from '../model/comment.ts';
import { isReadable } from '../richtext/from-html.ts';
import { count, id, maybe, text, time } from './fields.ts';
import { author } from './members.ts';
import { type Batch, readBatch } from './rows.ts';

export const commentsClosed = { en: 'Comments are closed or hidden.', zh: '评论区已关闭或不可见。' };

/** The older endpoints nest the member beside a role. */
const commenter = maybe(
  z.union([z.object({ member: author, role: text }), author.transform((member) => ({ member, role: null }))]),
);

const tags = z.array(z.object({ type: text, text })).catch([]);

const replyFields = z.object({
  id,
  content: z.string().refine(isReadable),
  author: commenter,
  reply_to_author: commenter,
  created_time: time,
  like_count: count,
  vote_count: count,
  child_comment_count: count,
  author_tag: tags,
  comment_tag: tags,
  address_text: text,
  child_comments: z.array(z.unknown()).catch([]),
});

const toReply = (fields: z.infer<typeof replyFields>): Reply => ({
  id: fields.id,
  html: fields.content,
  author: fields.author?.member ?? null,
  created_at: fields.created_time,
  like_count: fields.like_count ?? fields.vote_count,
  reply_count: fields.child_comment_count,
  reply_to_author: fields.reply_to_author?.member ?? null,
  // Zhihu's own `is_author` says that the viewer wrote the comment.
  is_author:
    fields.author?.role === 'author' || fields.author_tag.some((tag) => tag.type === 'content_author'),
  region: fields.comment_tag.find((tag) => tag.type === 'ip_info')?.text ?? fields.address_text,
});

const reply = replyFields.transform(toReply);

const comment = replyFields.transform((fields): Comment => ({
  ...toReply(fields),
  replies: fields.child_comments.flatMap((child) => reply.safeParse(child).data ?? []),
}));

const status = z.object({
  comment_status: maybe(z.object({ text })),
  counts: maybe(z.object({ total_counts: count })),
  common_counts: count,
  paging: maybe(z.object({ is_start: maybe(z.boolean()) })),
});

/** Root comments or replies, from comment_v5 or the older endpoints. */
export function readComments(json: unknown): Batch<Comment> {
  const batch = readBatch(json, (row) => {
    const read = comment.safeParse(row).data;
    return read ? { key: read.id, row: read } : 'odd';
  });
  const { comment_status, counts, common_counts, paging } = status.parse(json);
  const total = counts?.total_counts ?? batch.total ?? common_counts;
  const isEmpty = batch.entries.length === 0;
  const isStart = paging?.is_start !== false;
  const said = isStart || isEmpty ? comment_status?.text?.slice(0, 100) : undefined;
  // Closed comments can come as an empty page whose `is_end` never turns true.
  const isClosed = isEmpty && (!batch.isEnd || (isStart && Boolean(total)));
  const notice = said
    ? isClosed
      ? { en: `${commentsClosed.en} Zhihu says: ${said}`, zh: said }
      : { en: `Zhihu says: ${said}`, zh: said }
    : isClosed
      ? commentsClosed
      : undefined;
  return { ...batch, total, notice, ...(isEmpty && { isEnd: true, next: null }) };
}
