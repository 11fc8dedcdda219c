import type { Comment, Reply } from '../../model/comment.ts';
import type { Content } from '../../model/content.ts';
import { say, t } from '../../model/language.ts';
import type { Page } from '../../model/page.ts';
import { escapeMarkdown, escapeTarget } from '../../richtext/escape.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import { toMarkdown } from '../../richtext/to-markdown.ts';
import { dayOf, facts, quoteBlock } from '../reading/markdown.ts';

export type Threads = Pick<Page<Comment>, 'rows' | 'has_more' | 'notice'>;

/** Turns Zhihu's HTML into Markdown. */
type Convert = (html: string) => string;

const nameOf = ({ author }: Pick<Reply, 'author'>) => author?.name && escapeMarkdown(author.name);
const paragraphs = (parts: (string | false | null | undefined)[]) =>
  `${parts.flatMap((part) => (part ? part.trimEnd() : [])).join('\n\n')}\n`;

function commentOf(comment: Reply, convert: Convert): string {
  const addressee = nameOf({ author: comment.reply_to_author });
  const heading = facts(
    `**${nameOf(comment) || t('Unknown', '未知用户')}**${addressee ? ` → ${addressee}` : ''}`,
    comment.is_author && t('author', '作者'),
    dayOf(comment.created_at),
    Boolean(comment.like_count) && `♥ ${comment.like_count}`,
  );
  return paragraphs([heading, convert(comment.html)]);
}

function threadOf(thread: Comment, convert: Convert): string {
  const unsaved = (thread.reply_count ?? 0) - thread.replies.length;
  return quoteBlock(
    paragraphs([
      commentOf(thread, convert),
      ...thread.replies.map((reply) => quoteBlock(commentOf(reply, convert))),
      unsaved > 0 && t(`More replies on Zhihu: ${unsaved}.`, `还有 ${unsaved} 条回复，请在知乎查看。`),
    ]),
  );
}

const commentsOf = ({ rows, has_more, notice }: Threads, convert: Convert) => [
  `## ${t('Comments', '评论')}`,
  notice ? escapeMarkdown(say(notice)) : rows.length === 0 && t('No comments.', '暂无评论。'),
  ...rows.map((thread) => threadOf(thread, convert)),
  has_more && t('There are more comments on Zhihu.', '更多评论请在知乎查看。'),
];

/** An item as a person would keep it: its title, where it is from, its text and any comments. */
export function markdownOf(
  content: Content,
  threads?: Threads,
  convert: Convert = (html) => toMarkdown(fromHtml(html)),
): string {
  return paragraphs([
    content.title && `# ${escapeMarkdown(content.title)}`,
    facts(
      nameOf(content),
      dayOf(content.published_at),
      `[${t('Zhihu', '知乎')}](${escapeTarget(content.url)})`,
    ),
    convert(content.html),
    content.truncated && `> ${t('Zhihu withheld the rest of this text.', '知乎未提供其余内容。')}`,
    ...(threads ? commentsOf(threads, convert) : []),
  ]);
}
