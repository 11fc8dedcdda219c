import * as z from 'zod';
import type { Content } from '../model/content.ts';
import { type ContentLink, pageUrl } from '../model/link.ts';
import { address, count, excerpt, flag, id, maybe, notUnderstood, text, time, understand } from './fields.ts';
import { author } from './members.ts';
import { figure, pinBody, pinFields } from './pin-body.ts';
import { Refusal } from './refusals.ts';

/** Content, less how and when it was read. */
export type Body = Omit<Content, 'source' | 'fetched_at'>;

/** An answer, article, pin or question, as a list or a reply of its own gives it. */
export interface Work extends Omit<Body, 'html'> {
  html: string | null;
  excerpt: string | null;
  /** Nothing hints that `html` is less than a read of its own would give. */
  isWhole: boolean;
}

export const withheld = {
  cut: {
    en: 'Zhihu marks this text as cut short, so this may be only its start.',
    zh: '知乎将正文标记为已截断，这里可能只是开头部分。',
  },
  paid: {
    en: 'This is paid content. Zhihu sent only the part that this account may read.',
    zh: '这是付费内容，知乎只提供了当前账号可读的部分。',
  },
};

const partOfPin = {
  en: 'Part of this pin can be seen only on Zhihu.',
  zh: '这条想法的部分内容只能在知乎查看。',
};

/** Zhihu cuts at about 2,000 characters, but also sets its flag on longer text that it sent whole. */
const LONGEST_CUT_TEXT = 3000;

const shared = z.object({
  id,
  title: text,
  author: maybe(author),
  excerpt,
  created: time,
  created_time: time,
  updated: time,
  updated_time: time,
  voteup_count: count,
  comment_count: count,
  reaction: maybe(z.object({ statistics: z.object({ up_vote_count: count, comment_count: count }) })),
});

const written = shared.extend({
  content: maybe(z.string()),
  content_need_truncated: flag,
  answer_type: text,
  // Free answers carry this too, with empty strings.
  paid_info: maybe(z.object({ content: text, has_purchased: flag })),
});

function common(link: ContentLink, fields: z.infer<typeof shared>): Work {
  const statistics = fields.reaction?.statistics;
  return {
    content_type: link.type,
    id: link.id,
    url: pageUrl(link),
    title: fields.title,
    author: fields.author,
    published_at: fields.created_time ?? fields.created,
    updated_at: fields.updated_time ?? fields.updated,
    vote_count: fields.voteup_count ?? statistics?.up_vote_count ?? null,
    comment_count: fields.comment_count ?? statistics?.comment_count ?? null,
    excerpt: fields.excerpt,
    html: null,
    question: null,
    answer_count: null,
    truncated: false,
    isWhole: false,
  };
}

function writtenBody({ content, content_need_truncated, answer_type, paid_info }: z.infer<typeof written>) {
  const isPaid = (answer_type?.toLowerCase() === 'paid' || paid_info?.content) && !paid_info?.has_purchased;
  const isCut = content_need_truncated && (content ?? '').replace(/<[^<>]*>/g, '').length <= LONGEST_CUT_TEXT;
  const notice = isPaid ? withheld.paid : isCut ? withheld.cut : undefined;
  const isWhole = Boolean(content) && !isPaid && !content_need_truncated;
  return { html: content, isWhole, truncated: Boolean(notice), ...(notice && { notice }) };
}

/** Picture names are hashes, the same at every size and on every host. */
export function withCover(html: string, cover: string | null): string {
  const name = cover && (/[0-9a-f]{32}/.exec(cover)?.[0] ?? cover);
  return cover && name && !html.includes(name) ? figure(cover) + html : html;
}

export const questionOf = (id: string, title: string | null) => ({
  id,
  title,
  url: pageUrl({ type: 'question', id }),
});

const answer = written
  .extend({ question: maybe(z.object({ id, title: text, name: text })) })
  .transform(({ question, ...fields }): Work => {
    const title = question?.title ?? question?.name ?? fields.title;
    return {
      ...common({ type: 'answer', id: fields.id, question_id: question?.id }, fields),
      ...writtenBody(fields),
      title,
      question: question && questionOf(question.id, title),
    };
  });

const article = written.extend({ image_url: address, title_image: address }).transform((fields): Work => ({
  ...common({ type: 'article', id: fields.id }, fields),
  ...writtenBody(fields),
  html: fields.content && withCover(fields.content, fields.image_url ?? fields.title_image),
}));

const pin = shared
  .extend({ ...pinFields.shape, like_count: count, excerpt_title: excerpt })
  .transform((fields): Work => {
    const work = common({ type: 'pin', id: fields.id }, fields);
    const body = pinBody(fields);
    return {
      ...work,
      title: body?.title ?? work.title,
      html: body?.html ?? null,
      excerpt: excerpt.parse(body?.html)?.slice(0, 200) ?? fields.excerpt_title ?? work.excerpt,
      vote_count: work.vote_count ?? fields.like_count,
      isWhole: Boolean(body),
      ...(body?.isPartial && { notice: partOfPin }),
    };
  });

// Never whole in a list, where `detail` is "" whether or not the question has a description.
const question = shared
  .extend({ title: z.string(), detail: maybe(z.string()), description: excerpt, answer_count: count })
  .transform((fields): Work => ({
    ...common({ type: 'question', id: fields.id }, fields),
    html: fields.detail,
    excerpt: fields.excerpt ?? fields.description,
    answer_count: fields.answer_count,
  }));

export const works = { answer, article, pin, question };

export const isDeleted = (json: unknown) => z.object({ is_deleted: z.literal(true) }).safeParse(json).success;

export const bodyOf = ({ html, excerpt, isWhole, ...rest }: Work): Body | undefined =>
  html === null ? undefined : { ...rest, html };

const identity = z.object({ id, type: text });

/** The item that `link` names, from an API reply or a page's state. Never another item. */
export function readWork(link: ContentLink, json: unknown): Body {
  const sent = understand(identity, json);
  if (sent.id !== link.id || (sent.type ?? link.type) !== link.type)
    throw notUnderstood('Zhihu sent another item than the one asked for.');
  if (isDeleted(json)) throw new Refusal('not_found', 'marked as deleted');
  const body = bodyOf(understand(works[link.type], json));
  if (!body) throw notUnderstood("Zhihu's reply holds no body.");
  return body;
}
