import { LRUCache } from 'lru-cache';
import type { Call } from '../../model/call.ts';
import type { Comment, CommentOrder } from '../../model/comment.ts';
import type { ContentLink } from '../../model/link.ts';
import type { Page } from '../../model/page.ts';
import { commentsClosed } from '../../site/comments.ts';
import { commentList, replyList } from '../../site/comment-lists.ts';
import { isRefusal } from '../../site/refusals.ts';
import type { Contents } from './contents.ts';
import type { Lists, Paging } from './lists.ts';

const ended = { rows: [], next_cursor: null, has_more: false, total: null };

function endIfClosed(error: unknown): Page<Comment> {
  if (isRefusal(error, 'forbidden')) return { ...ended, notice: commentsClosed };
  throw error;
}

export class Comments {
  /** The content that each comment seen is on. Its replies are asked for by the comment's id alone. */
  private readonly homes = new LRUCache<string, ContentLink>({ max: 5000 });

  constructor(
    private readonly lists: Lists<Comment>,
    private readonly contents: Contents,
  ) {}

  async roots(link: ContentLink, order: CommentOrder, paging: Paging, call: Call): Promise<Page<Comment>> {
    const keep = this.lists.keeper(paging.fresh);
    const page = await this.lists
      .page(commentList(link, order), paging, call)
      .catch(async (error: unknown) => {
        if (!isRefusal(error, 'not_found')) return endIfClosed(error);
        // Zhihu says the same of missing content and of content with no comments.
        const { comment_count } = await this.contents.read(link, false, call);
        return comment_count ? { ...ended, notice: commentsClosed } : ended;
      });
    for (const { id, replies, reply_count } of page.rows) {
      this.homes.set(id, link);
      if (reply_count !== replies.length) continue;
      keep(
        replyList(id),
        replies.map((reply) => ({ key: reply.id, row: { ...reply, replies: [] } })),
      );
    }
    return page;
  }

  replies(id: string, paging: Paging, call: Call): Promise<Page<Comment>> {
    return this.lists.page(replyList(id, this.homes.get(id)), paging, call).catch(endIfClosed);
  }
}
