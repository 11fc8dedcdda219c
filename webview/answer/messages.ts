import * as z from 'zod/mini';
import { disclaimers } from '../../src/model/disclaimer.ts';

const tab = z.enum(['preview', 'changes']);
export type Tab = z.infer<typeof tab>;

/** One of the two texts that Zhihu may hold. */
const side = z.enum(['answer', 'draft']);
export type Side = z.infer<typeof side>;

const action = z.enum([
  'saveDraft',
  'publish',
  'cancel',
  'refresh',
  'openDiff',
  'openQuestion',
  'openAnswer',
  'openTheirs',
  'keepMine',
  'usePlain',
  'useOriginal',
  'finishOnZhihu',
  'restoreBackup',
  'showProblems',
  'remedy',
  'dismiss',
]);
export type Action = z.infer<typeof action>;

/** What the last step came to, and the ways on. */
const banner = z.object({
  tone: z.enum(['done', 'info', 'warning']),
  title: z.string(),
  lines: z.array(z.string()),
  actions: z.array(z.object({ action, label: z.string() })),
});
export type Banner = z.infer<typeof banner>;

/** Everything around the text. */
const frame = z.object({
  /** The file's address, from which the tab is restored. */
  file: z.string(),
  fontSize: z.number(),
  title: z.string(),
  detailHtml: z.string(),
  isEdit: z.boolean(),
  disclaimer: z.optional(z.enum(disclaimers)),
  /** Why nothing can be sent from this file. */
  fault: z.optional(z.string()),
  tab,
  plain: z.boolean(),
  chars: z.number(),
  warnings: z.number(),
  busy: z.optional(z.string()),
  banner: z.optional(banner),
});
export type Frame = z.infer<typeof frame>;

/** `lines` has the source line of each `[data-line]` in turn, so that a block that only moved keeps its HTML. */
const preview = z.object({ type: z.literal('preview'), html: z.string(), lines: z.array(z.number()) });

const row = z.object({
  kind: z.enum(['same', 'changed', 'removed', 'added']),
  before: z.string(),
  after: z.string(),
});
export type Row = z.infer<typeof row>;

const changes = z.object({
  type: z.literal('changes'),
  sides: z.array(side),
  against: z.optional(side),
  changed: z.boolean(),
  rows: z.array(row),
  lost: z.array(z.string()),
});
export type Changes = z.infer<typeof changes>;

const body = z.discriminatedUnion('type', [preview, changes, z.object({ type: z.literal('unread') })]);
export type Body = z.infer<typeof body>;

const quota = z.object({ left: z.number(), perHour: z.number(), waitMs: z.number() });
export type Quota = z.infer<typeof quota>;

export const toPageSchema = z.discriminatedUnion('type', [
  /** `caret` is the line that was just typed in. */
  z.object({ type: z.literal('show'), frame, body, caret: z.optional(z.number()) }),
  z.object({ type: z.literal('quota'), quota }),
  /** Lines count from 1, and a fraction is a place within the line. */
  z.object({ type: z.literal('scroll'), line: z.number() }),
]);
export type ToPage = z.infer<typeof toPageSchema>;

export const toHostSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('action'), action }),
  z.object({ type: z.literal('tab'), tab }),
  z.object({ type: z.literal('against'), side }),
  z.object({ type: z.literal('disclaimer'), disclaimer: z.optional(z.enum(disclaimers)) }),
  z.object({ type: z.literal('link'), href: z.string() }),
  z.object({ type: z.literal('scrolled'), line: z.number() }),
  z.object({ type: z.literal('waitOver') }),
]);
export type ToHost = z.infer<typeof toHostSchema>;

export const savedSchema = z.object({ file: z.string() });
