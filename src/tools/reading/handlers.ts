import type { CommentOrder } from '../../model/comment.ts';
import { parseContentLink } from '../../site/links.ts';
import type { ToolContext } from '../definition.ts';
import { quoted } from '../results.ts';
import { commentPageFields } from './comments.ts';
import { contentFields, type Format, readPlace } from './content.ts';

export { readDiscussion } from '../discussion/read.ts';

interface Paging {
  cursor?: string;
  limit: number;
}

export async function getContent(
  input: { url: string; format?: Format; cursor?: string; max_chars: number; fresh: boolean },
  { zhihu, call }: ToolContext,
) {
  const link = parseContentLink(input.url);
  const from = input.cursor === undefined ? undefined : readPlace(input.cursor);
  const content = await zhihu.content({ link, fresh: input.fresh }, call);
  const part = { format: input.format ?? from?.format, from, maxChars: input.max_chars };
  return { fields: { ...quoted, ...contentFields(content, part) } };
}

export async function listComments(
  { url, ...rest }: Paging & { url: string; order: CommentOrder },
  { zhihu, call }: ToolContext,
) {
  const page = await zhihu.comments({ link: parseContentLink(url), ...rest }, call);
  return { fields: { ...quoted, ...commentPageFields(page) } };
}

export async function listReplies(input: Paging & { comment_id: string }, { zhihu, call }: ToolContext) {
  return { fields: { ...quoted, ...commentPageFields(await zhihu.replies(input, call)) } };
}
