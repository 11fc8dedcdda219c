import type { Call } from '../../model/call.ts';
import type { Comment } from '../../model/comment.ts';
import type { Page } from '../../model/page.ts';
import { convert, offsetIn } from '../reading/content.ts';
import { caveat, quoteBlock } from '../reading/markdown.ts';
import { excerpt } from './excerpt.ts';
import { CUT_THREADS, headingOf, type Job, type Layout, readContent, tally } from './job.ts';
import { listStart, Unseen } from './position.ts';
import { rankThreads, writeThreads } from './thread.ts';

/** What a long body leaves for the comments. */
const COMMENT_SHARE = 0.4;

const lacksReplies = ({ reply_count, replies }: Comment) => (reply_count ?? 0) > replies.length;

/** Fetches a page of threads, then the replies in its best threads, and so on while there is room for them. */
async function gatherThreads(job: Job, unseen: Unseen<Comment>, room: number, hasBody: boolean) {
  const { zhihu, link, budget } = job;
  const shown = () => unseen.rows.slice(0, writeThreads(unseen.rows, room).threads);
  let page: Page<Comment> | undefined;
  for (let at = unseen.after(); at && shown().length === unseen.rows.length; at = unseen.after()) {
    const message = { en: 'Reading comments', zh: '正在读取评论' };
    const read = (call: Call) => zhihu.comments({ link, cursor: at.page || undefined }, call);
    const isNeeded: boolean = !hasBody && !page;
    const fetched = await (isNeeded ? budget.need(message, read) : budget.want(message, read));
    if (!fetched) break;
    page = fetched;
    const known = unseen.rows.length;
    // Copied, because the replies are filled in and the page may be the cache's own.
    unseen.add({ ...page, rows: rankThreads(page.rows).map((thread) => ({ ...thread })) });

    for (const thread of unseen.rows.slice(known).filter(lacksReplies)) {
      if (!budget.open || !shown().includes(thread)) break;
      const replies = await budget.want({ en: 'Reading replies', zh: '正在读取回复' }, (call) =>
        zhihu.replies({ comment_id: thread.id }, call),
      );
      const both = [...(replies?.rows ?? []), ...thread.replies];
      thread.replies = [...new Map(both.map((reply) => [reply.id, reply])).values()];
    }
  }
  return page;
}

/** An answer, article or pin. Each call gives the next part of both its body and its comments. */
export async function gatherPost(job: Job): Promise<Layout> {
  const { from } = job;
  const content = !from || from.body ? await readContent(job) : undefined;
  const body = convert(content?.html ?? '');
  const start = offsetIn(body, from?.body ?? undefined);
  const heading = content ? headingOf(content) : '';
  const bodyChars = quoteBlock(body.text.slice(start)).length;
  const commentRoom = (room: number) =>
    Math.max(room - heading.length - bodyChars, (room - heading.length) * COMMENT_SHARE);

  const unseen = new Unseen<Comment>(from ? from.list : content?.comment_count === 0 ? null : listStart);
  const page = await gatherThreads(job, unseen, commentRoom(job.room), content !== undefined);
  const total = from?.total ?? content?.comment_count ?? page?.total ?? null;

  return (room) => {
    const comments = writeThreads(unseen.rows, commentRoom(room), { atLeastOne: !content });
    const part = excerpt(body, start, room - heading.length - comments.text.length);
    const isCut = part.end < body.text.length;
    const read = (from?.read ?? 0) + comments.read;
    const notice = caveat({ notice: page?.notice });
    return {
      text: `${heading}${part.text}\n## Comments: ${tally(read, total, 'comments')}\n${notice}${comments.text}`,
      leftOut: [
        ...(isCut ? [`The text is cut: ${tally(part.end, body.text.length, 'characters')}.`] : []),
        ...(comments.cut ? [CUT_THREADS] : []),
      ],
      next: {
        body: isCut ? { offset: part.end, version: body.version } : null,
        list: unseen.after(comments.threads),
        read,
        total,
      },
    };
  };
}
