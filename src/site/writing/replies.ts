import * as z from 'zod';
import { disclaimers } from '../../model/disclaimer.ts';
import { ZhihuError } from '../../model/error.ts';
import { parseJson } from '../json.ts';

const API = 'https://www.zhihu.com/api/v4';

export const draftApi = (questionId: string) => `${API}/questions/${questionId}/draft`;
export const myAnswerApi = (questionId: string) =>
  `${API}/questions/${questionId}?include=relationship.my_answer`;
export const ownAnswerApi = (id: string) =>
  `${API}/answers/${id}?include=content,editable_content,comment_permission,reshipment_settings,relationship.is_author,question.detail`;

export const isDraftCall = (url: string) => /\/api\/v4\/questions\/\d+\/draft(?:\?|$)/.test(url);
export const isPublishCall = (url: string) => /\/api\/v4\/content\/publish(?:\?|$)/.test(url);

const id = z.union([z.string(), z.number()]).transform(String);
const maybe = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** The settings that both an answer and a draft name. */
const settingsSchema = z.object({
  comment_permission: maybe(z.string()),
  reshipment_settings: maybe(z.string()),
  disclaimer_type: maybe(z.enum(disclaimers)),
});
export type AnswerSettings = z.infer<typeof settingsSchema>;

function parse<Value>(schema: z.ZodType<Value>, json: unknown, what: string): Value {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const fields = result.error.issues.map(({ path }) => path.join('.')).join(', ');
  throw new ZhihuError('PARSE_ERROR', `Zhihu's ${what} is not in a known form (${fields}).`);
}

const draftSchema = z.union([
  // "No draft" is exactly one of these two. Any other reply without a text might hide one.
  z.null(),
  z.strictObject({}).transform(() => null),
  z
    .object({ content: z.string(), editable_content: maybe(z.string()), settings: maybe(settingsSchema) })
    .transform((draft) => ({ html: draft.editable_content || draft.content, settings: draft.settings ?? {} })),
]);

export const parseDraft = (json: unknown) => parse(draftSchema, json, 'draft');

const answerSchema = settingsSchema.extend({
  id,
  content: z.string(),
  editable_content: maybe(z.string()),
  content_need_truncated: maybe(z.boolean()),
  author: maybe(z.object({ id: z.string() })),
  relationship: maybe(z.object({ is_author: maybe(z.boolean()) })),
  question: z.object({ id, title: maybe(z.string()), detail: maybe(z.string()) }),
  // That an answer names its disclaimer as a draft does is a guess.
  settings: maybe(settingsSchema),
});
export type RawAnswer = z.infer<typeof answerSchema>;

export const parseAnswer = (json: unknown) => parse(answerSchema, json, 'answer');

const questionSchema = z.object({
  title: maybe(z.string()),
  detail: maybe(z.string()),
  relationship: maybe(
    z.object({ my_answer: z.object({ answer_id: id.optional(), is_deleted: z.boolean().optional() }).nullish() }),
  ),
});
export type RawQuestion = z.infer<typeof questionSchema>;

export const parseQuestion = (json: unknown) => parse(questionSchema, json, 'question');

export type PublishReply =
  | { accepted: true; answerId: string | undefined }
  | { accepted: false; alreadyAnswered: boolean; reason: string };

const publishSchema = z.object({
  code: maybe(z.number()),
  message: maybe(z.string()),
  toast_message: maybe(z.string()),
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
