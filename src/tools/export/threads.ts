import type { Call } from '../../model/call.ts';
import { hasCode } from '../../model/error.ts';
import type { ContentLink } from '../../model/link.ts';
import type { Service } from '../../service/api/index.ts';
import type { Threads } from './document.ts';

// Every page is a paced request, and a popular answer has thousands of comments.
const MAX_PAGES = 3;
const MAX_THREADS_OPENED = 3;

/** The best threads, with the replies that came with them and a page of replies for the first few. */
export async function readThreads(zhihu: Service, link: ContentLink, call: Call): Promise<Threads> {
  let page = await zhihu.comments({ link }, call);
  let { notice } = page;
  // Copied, because replies are filled in and a page may be the cache's own.
  const rows = structuredClone(page.rows);
  for (let pages = 1; page.next_cursor && pages < MAX_PAGES; pages++) {
    page = await zhihu.comments({ link, cursor: page.next_cursor }, call);
    rows.push(...structuredClone(page.rows));
    notice ??= page.notice;
  }
  const partial = rows.filter(({ reply_count, replies }) => (reply_count ?? 0) > replies.length);
  for (const thread of partial.slice(0, MAX_THREADS_OPENED)) {
    const replies = await zhihu.replies({ comment_id: thread.id }, call).catch((error: unknown) => {
      if (!hasCode(error, 'NOT_FOUND')) throw error;
    });
    if (replies && replies.rows.length > thread.replies.length) thread.replies = replies.rows;
  }
  return { rows, has_more: page.has_more, notice };
}
