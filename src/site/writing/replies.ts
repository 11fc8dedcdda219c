import * as z from 'zod';
import { disclaimers } from '../../model/disclaimer.ts';
import { memberPath, V4, withQuery } from '../endpoints.ts';
import { flag, id, maybe, text, understand } from '../fields.ts';
import { parseJson } from '../json.ts';

export const draftApi = (questionId: string) => `${V4}/questions/${questionId}/draft`;

export const myAnswerApi = (questionId: string) =>
  withQuery(`${V4}/questions/${questionId}`, { include: 'relationship.my_answer' });

export const newestAnswersApi = (token: string) =>
  withQuery(`${memberPath(token)}/answers`, { sort_by: 'created', offset: '0', limit: '20' });

export const ownAnswerApi = (answerId: string) =>
  withQuery(`${V4}/answers/${answerId}`, {
    include: 'content,editable_content,comment_permission,reshipment_settings,relationship.is_author',
  });

export const isDraftCall = (url: string) => /\/api\/v4\/questions\/\d+\/draft(?:\?|$)/.test(url);
export const isPublishCall = (url: string) => /\/api\/v4\/content\/publish(?:\?|$)/.test(url);

/** The settings that both an answer and a draft name. */
const settingsSchema = z.object({
  comment_permission: text,
  reshipment_settings: text,
  disclaimer_type: maybe(z.enum(disclaimers)),
});
export type AnswerSettings = z.infer<typeof settingsSchema>;

const settings = settingsSchema.catch(settingsSchema.parse({}));

const draftSchema = z.union([
  // "No draft" is exactly one of these two. Any other reply without a text might hide one.
  z.null(),
  z.strictObject({}).transform(() => null),
  z
    .object({ content: z.string(), editable_content: text, settings })
    .transform((draft) => ({ html: draft.editable_content ?? draft.content, settings: draft.settings })),
]);

export const readDraft = (json: unknown) => understand(draftSchema, json);

const answerSchema = settingsSchema
  .extend({
    id,
    content: z.string(),
    editable_content: text,
    content_need_truncated: flag,
    answer_type: text,
    author: maybe(z.object({ id: z.string() })),
    relationship: maybe(z.object({ is_author: flag })),
    question: z.object({ id, title: text, detail: text }),
    // That an answer names its disclaimer as a draft does is a guess.
    settings,
  })
  .transform(({ content, editable_content, comment_permission, reshipment_settings, ...answer }) => ({
    id: answer.id,
    question: answer.question,
    authorId: answer.author?.id,
    /** True also for an anonymous answer of one's own. */
    isAuthor: answer.relationship?.is_author ?? false,
    content,
    html: editable_content ?? content,
    isWhole:
      editable_content !== null ||
      (content !== '' && !answer.content_need_truncated && answer.answer_type?.toLowerCase() !== 'paid'),
    settings: { comment_permission, reshipment_settings, disclaimer_type: answer.settings.disclaimer_type },
  }));
export type RawAnswer = z.output<typeof answerSchema>;

export const readAnswer = (json: unknown) => understand(answerSchema, json);

const newestSchema = z.object({
  data: z.array(z.object({ id, created_time: maybe(z.number()), question: z.object({ id }) })),
  paging: z.object({ is_end: flag }),
});

export const readNewestAnswers = (json: unknown) => understand(newestSchema, json);

export type PublishReply =
  | { accepted: true; answerId: string | undefined }
  | { accepted: false; alreadyAnswered: boolean; reason: string };

const publishSchema = z.object({
  code: maybe(z.number()),
  message: text,
  toast_message: text,
  data: maybe(z.object({ result: z.string() })),
});

const ALREADY_ANSWERED = 103003;

/** Failures come under HTTP 200 too. Undefined for a reply that says neither. */
export function readPublishReply(json: unknown): PublishReply | undefined {
  const { code, message, toast_message, data } = publishSchema.safeParse(json).data ?? {};
  if (message === 'success') {
    const result = z.object({ publish: z.object({ id }) }).safeParse(data && parseJson(data.result));
    return { accepted: true, answerId: result.data?.publish.id };
  }
  if (!toast_message && code !== ALREADY_ANSWERED) return undefined;
  const reason = (toast_message ?? message ?? '').slice(0, 200);
  return { accepted: false, alreadyAnswered: code === ALREADY_ANSWERED, reason };
}
