import * as z from 'zod';
import { disclaimers } from '../../model/disclaimer.ts';
import { contentLinkSchema, idSchema } from '../../model/link.ts';
import { phraseSchema } from '../../model/phrase.ts';
import type { Method } from './method.ts';

const disclaimer = z.enum(disclaimers);

/** A question link means a new answer or its draft. An answer link means an edit of that answer. */
const link = contentLinkSchema.extend({ type: z.enum(['question', 'answer']) });
export type WriteLink = z.infer<typeof link>;

/**
 * Stands for the texts that Zhihu held when it was given out: the answer, its draft, or both. Pass it back as
 * `base_revision`. Null when Zhihu held neither.
 */
const revision = z.string().nullable();

/** What to write. Callers build it with `prepareText` (src/tools/writing/prepare.ts). */
const textSchema = z.object({
  source: z.string(),
  format: z.enum(['markdown', 'text']),
  /** The bytes of each local picture, under the address by which the text refers to it. */
  pictures: z.array(z.object({ src: z.string(), type: z.string(), base64: z.string() })),
});
export type Text = z.infer<typeof textSchema>;

const changeSchema = z.object({
  link,
  text: textSchema,
  /** For an answer link: add the text after the published answer, or put it in its place. */
  mode: z.enum(['append', 'replace']).default('replace'),
  /** Sends the plain equivalent of the text, for when Zhihu's editor drops references, cards and the like. */
  plain: z.boolean().default(false),
  /** Left out, it stays as it is. */
  disclaimer: disclaimer.optional(),
  /** Without it, any draft is DRAFT_EXISTS. With it, a text that has changed since is CONFLICT. */
  base_revision: z.string().optional(),
});
export type Change = z.output<typeof changeSchema>;

const questionSchema = z.object({
  id: z.string(),
  url: z.string(),
  title: z.string().nullable(),
  /** Zhihu's HTML. Null where it did not come with the reply: `content` reads it. */
  detail_html: z.string().nullable(),
});
export type Question = z.infer<typeof questionSchema>;

const quotaSchema = z.object({
  /** Writes left this hour. Saving a draft is a write too. */
  left: z.number(),
  per_hour: z.number(),
  /** When the next write is allowed, in Unix milliseconds. Null when it is allowed now, or `per_hour` is 0. */
  next_at: z.number().nullable(),
});
export type Quota = z.infer<typeof quotaSchema>;

export const writtenSchema = z.object({
  outcome: z.enum(['draft', 'published', 'edited']),
  question_title: z.string().nullable(),
  /** Null for the draft of a new answer. */
  answer_url: z.string().nullable(),
  /** The base for the next write. */
  revision,
  chars: z.number(),
  /** The old text as Markdown, with its HTML beside it. Null when there was no old text. */
  backup_path: z.string().nullable(),
  /** Zhihu already held this very change, so nothing was sent and no quota was used. */
  repeated: z.boolean(),
  notices: z.array(phraseSchema),
});
export type Written = z.infer<typeof writtenSchema>;

const backupSchema = z.object({
  /** Its files' name without the ending, such as `answer-123-20270102T093000123Z`. */
  name: z.string(),
  question_id: z.string(),
  question_title: z.string().nullable(),
  answer_id: z.string().nullable(),
  saved_at: z.string(),
  parts: z.array(z.enum(['answer', 'draft'])),
});
export type Backup = z.infer<typeof backupSchema>;

/** Every method that reads Zhihu reads it afresh. Only the three marked `write` open its editor or use quota. */
export const writingMethods = {
  /**
   * All that an editor starts from. `answer` is my published answer, whichever kind of link was given: to edit
   * it, write to its link. `draft` is unpublished text, and with `answer` an unsubmitted edit. NOT_OWNER for
   * someone else's answer; ALREADY_ANSWERED when mine is deleted or the page does not show which it is.
   */
  pull: {
    input: z.object({ link }),
    output: z.object({
      question: questionSchema,
      answer: z.object({ id: z.string(), url: z.string(), html: z.string() }).nullable(),
      draft: z.object({ html: z.string() }).nullable(),
      /** Null where Zhihu did not say. */
      disclaimer: disclaimer.nullable(),
      revision,
    }),
  },
  /** The draft alone, in one request. Its revision also serves to edit the answer that the draft belongs to. */
  pullDraft: {
    input: z.object({ question_id: idSchema }),
    output: z.object({ html: z.string().nullable(), revision }),
  },
  /** Runs the guards of `publish` or `submitEdit`, bar the quota, and says what would become public. */
  previewWrite: {
    input: changeSchema,
    output: z.object({
      question: questionSchema,
      /** The answer's page, or the question's for a new answer. */
      url: z.string(),
      /** Zhihu's HTML: what is public now (empty for a new answer), and all that would be. */
      current_html: z.string(),
      /** A picture that is still to be uploaded is at `https://local.invalid/` and its path. */
      next_html: z.string(),
      /** The length of `next_html`'s text. */
      chars: z.number(),
      revision,
      /** Set when this very change has already been made: its result. */
      landed: writtenSchema.nullable(),
      /** What the author should know before confirming. */
      notices: z.array(phraseSchema),
    }),
  },
  /** Leaves the text as Zhihu's draft: of a new answer, or for an answer link of an unsubmitted edit. */
  saveDraft: { input: changeSchema, output: writtenSchema, write: true },
  /** Publishes a new answer to a question link. */
  publish: { input: changeSchema, output: writtenSchema, write: true },
  /** Changes the published answer at an answer link. */
  submitEdit: { input: changeSchema, output: writtenSchema, write: true },
  /** No browser, no request. */
  writeQuota: { input: z.object({}), output: quotaSchema },
  /**
   * After WRITE_UNVERIFIED: what is known of the last write to this question, and the ways on. Null when that
   * write ended well. No browser, no request.
   */
  unfinishedWrite: {
    input: z.object({ question_id: idSchema }),
    output: z
      .object({
        /** Whether publish or submit was clicked. If not, nothing public has changed. */
        clicked: z.boolean(),
        /** How Zhihu's copy differs from what was meant. Empty when the write stopped for another reason. */
        differences: z.array(phraseSchema),
        /** Whether `plain: true` would send something else. Preview that before writing it. */
        plain_differs: z.boolean(),
        /** For Finish on Zhihu: give it to `showPage`. */
        finish_url: z.string(),
        backup_path: z.string().nullable(),
      })
      .nullable(),
  },
  /** Newest first. */
  backups: { input: z.object({}), output: z.array(backupSchema) },
  readBackup: {
    input: z.object({ name: z.string(), part: z.enum(['answer', 'draft']) }),
    output: z.object({ html: z.string(), markdown: z.string() }),
  },
} satisfies Record<string, Method>;
