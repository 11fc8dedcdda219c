import type { Card, Head, Person, Remark, Thread } from '../../../webview/reader/messages.ts';
import type { Comment, Reply } from '../../model/comment.ts';
import type { Content, Item } from '../../model/content.ts';
import { messageOf } from '../../model/error.ts';
import { type Phrase, say, t } from '../../model/language.ts';
import type { Link } from '../../model/link.ts';
import type { Author } from '../../model/member.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import { escapeHtml } from '../../richtext/html/tag.ts';
import { toSafeHtml } from '../../richtext/to-safe-html.ts';
import { isZhihuHosted, pictureUrl } from '../../richtext/urls.ts';
import { answers, comments, dateOf, followers, formatCount, known, likes, upvotes } from './facts.ts';
import { countOf, memberUrl, type Subject, tabsOf } from './subject.ts';

const kindNames: Record<Link['type'], Phrase> = {
  answer: { en: 'Answer', zh: '回答' },
  article: { en: 'Article', zh: '文章' },
  pin: { en: 'Pin', zh: '想法' },
  question: { en: 'Question', zh: '问题' },
  member: { en: 'Member', zh: '用户' },
  collection: { en: 'Collection', zh: '收藏夹' },
  column: { en: 'Column', zh: '专栏' },
  zvideo: { en: 'Video', zh: '视频' },
};

export const kindName = (type: Link['type']) => say(kindNames[type]);

function noticeOf({ truncated, notice, source, html, content_type }: Content): string | null {
  // The library's notice gives the date, which the page shows in its own place.
  if (notice && source !== 'library') return say(notice);
  if (truncated) return t('Zhihu withheld the rest of this text.', '知乎未提供其余内容。');
  return html.trim() || content_type === 'question' ? null : t('There is no text here.', '这里没有正文。');
}

/** Turns what the service returned into what the page shows. Everything in the result is safe to show. */
export class Views {
  constructor(private readonly pictures: boolean) {}

  head(link: Link, subject: Subject): Head {
    const tabs = tabsOf[link.type].map((id) => {
      const count = countOf(subject, id);
      return { id, count: count ? formatCount(count) : null };
    });
    const blank = {
      title: null,
      questionUrl: null,
      author: null,
      facts: [],
      html: '',
      notice: null,
      savedOn: null,
    };
    return { kind: link.type, label: kindName(link.type), tabs, ...blank, ...this.particulars(subject) };
  }

  /** Under its own question, an answer is known by its author. */
  card(item: Item, page: Link): Card {
    const { content_type: type, url, author, excerpt } = item;
    const byAuthor =
      author && (page.type === 'question' || type === 'member' || (type === 'pin' && !item.title));
    const mixed = page.type === 'collection' || page.type === 'column';
    return {
      kind: 'card',
      url,
      title: byAuthor ? null : item.title || kindName(type),
      author: author && (byAuthor || page.type !== 'member') ? this.person(author) : null,
      excerpt,
      facts: known(
        mixed && kindName(type),
        upvotes(item.vote_count),
        comments(item.comment_count),
        dateOf(item.published_at),
      ),
    };
  }

  thread(comment: Comment): Thread {
    const replies = comment.replies.map((reply) => this.remark(reply));
    return { kind: 'thread', ...this.remark(comment), replies, replyCount: comment.reply_count ?? 0 };
  }

  private particulars(subject: Subject): Partial<Head> {
    switch (subject.kind) {
      case 'content':
        return this.content(subject.content);
      case 'member':
        return { author: this.person(subject.user), facts: known(followers(subject.user.follower_count)) };
      case 'zvideo':
        return {
          title: t('A video on Zhihu', '知乎视频'),
          notice: t(
            'The reader does not play videos. Watch it on Zhihu.',
            '阅读器不播放视频，请到知乎观看。',
          ),
        };
      default:
        return {
          title: subject.title,
          html: subject.description ? `<p>${escapeHtml(subject.description)}</p>` : '',
        };
    }
  }

  private content(content: Content): Partial<Head> {
    const [published, edited] = [dateOf(content.published_at), dateOf(content.updated_at)];
    return {
      title: content.title,
      questionUrl: content.content_type === 'answer' ? (content.question?.url ?? null) : null,
      author: content.author && this.person(content.author),
      facts: known(
        published,
        edited && edited !== published && t(`Edited ${edited}`, `编辑于 ${edited}`),
        upvotes(content.vote_count),
        answers(content.answer_count),
        comments(content.comment_count),
      ),
      html: this.html(content.html, 'body-'),
      notice: noticeOf(content),
      savedOn: content.source === 'library' ? dateOf(content.fetched_at, 'short') : null,
    };
  }

  private remark(reply: Reply): Remark {
    return {
      id: reply.id,
      author: this.person(reply.author),
      replyTo: reply.reply_to_author && this.person(reply.reply_to_author),
      byAuthor: reply.is_author,
      html: this.html(reply.html, `comment-${reply.id}-`),
      facts: known(dateOf(reply.created_at, 'short'), reply.region, likes(reply.like_count)),
    };
  }

  private person(author: Author | null): Person {
    return {
      name: author?.name || t('Anonymous', '匿名用户'),
      url: memberUrl(author?.url_token ?? null),
      avatar: this.picture(author?.avatar_url ?? '') || null,
      headline: author?.headline || null,
    };
  }

  /** Empty for a picture that must not be fetched. */
  private picture(src: string): string {
    const address = pictureUrl(src);
    return this.pictures && isZhihuHosted(address) ? address : '';
  }

  private html(zhihuHtml: string, idPrefix: string): string {
    try {
      return toSafeHtml(fromHtml(zhihuHtml), {
        idPrefix,
        pictures: this.pictures,
        resolvePicture: (src) => this.picture(src),
      });
    } catch (error) {
      // One text that is past the limits must not take the page with it.
      const reason = `${t('This text cannot be shown.', '无法显示这段内容。')} ${messageOf(error)}`;
      return `<p class="quiet">${escapeHtml(reason)}</p>`;
    }
  }
}
