import * as z from 'zod/mini';
import { problemSchema } from '../shared/messages.ts';

const textOrNull = z.nullable(z.string());
/** Short statements in the user's language, such as a date or a count. */
const facts = z.array(z.string());

const personSchema = z.object({
  name: z.string(),
  url: textOrNull,
  avatar: textOrNull,
  headline: textOrNull,
});
export type Person = z.infer<typeof personSchema>;

const tabSchema = z.enum(['comments', 'answers', 'posts', 'pins', 'collections', 'following', 'items']);
export type Tab = z.infer<typeof tabSchema>;

/** Which list shows below the head. */
const choiceSchema = z.object({ tab: tabSchema, order: z.enum(['score', 'newest']) });
export type Choice = z.infer<typeof choiceSchema>;

export const listKey = ({ tab, order }: Choice) => `${tab}:${order}`;
export const repliesKey = (commentId: string) => `replies:${commentId}`;
/** Names the head where a list's key could stand. */
export const HEAD_KEY = 'head';

/** What a page is about. `html` is safe: the host made it from the rich-text tree. */
const headSchema = z.object({
  kind: z.enum(['answer', 'article', 'pin', 'question', 'member', 'collection', 'column', 'zvideo']),
  label: z.string(),
  title: textOrNull,
  questionUrl: textOrNull,
  author: z.nullable(personSchema),
  facts,
  html: z.string(),
  notice: textOrNull,
  /** Set for the library's copy: when it was read. */
  savedOn: textOrNull,
  tabs: z.array(z.object({ id: tabSchema, count: textOrNull })),
});
export type Head = z.infer<typeof headSchema>;

const cardSchema = z.object({
  kind: z.literal('card'),
  url: z.string(),
  /** Null where the author stands for it: an answer under its question, or a member. */
  title: textOrNull,
  author: z.nullable(personSchema),
  excerpt: textOrNull,
  facts,
});
export type Card = z.infer<typeof cardSchema>;

const remarkSchema = z.object({
  id: z.string(),
  author: personSchema,
  replyTo: z.nullable(personSchema),
  byAuthor: z.boolean(),
  html: z.string(),
  facts,
});
export type Remark = z.infer<typeof remarkSchema>;

const threadSchema = z.extend(remarkSchema, {
  kind: z.literal('thread'),
  replies: z.array(remarkSchema),
  replyCount: z.number(),
});
export type Thread = z.infer<typeof threadSchema>;

const listSchema = z.object({
  rows: z.array(z.discriminatedUnion('kind', [cardSchema, threadSchema])),
  busy: z.boolean(),
  /** Whether the first page has come. */
  started: z.boolean(),
  hasMore: z.boolean(),
  problem: z.nullable(problemSchema),
  notice: textOrNull,
});
export type List = z.infer<typeof listSchema>;

/** A block and how far it is scrolled past. Pixels alone would drift as pictures and formulas take their size. */
const positionSchema = z.object({ area: z.enum(['body', 'list']), index: z.int(), offset: z.number() });
export type Position = z.infer<typeof positionSchema>;

/** The small part of the state, sent whole on every change. A new `visit` clears the page. */
const frameSchema = z.object({
  visit: z.number(),
  url: z.string(),
  choice: choiceSchema,
  position: z.nullable(positionSchema),
  busy: z.boolean(),
  problem: z.nullable(problemSchema),
  /** When the pace lets the next request go, in Unix milliseconds. */
  waitingUntil: z.nullable(z.number()),
  canGoBack: z.boolean(),
  canGoForward: z.boolean(),
  /** For an answer: whether its question may have one before and after it. */
  siblings: z.nullable(z.object({ previous: z.boolean(), next: z.boolean(), busy: z.boolean() })),
  pinned: z.boolean(),
  starred: z.boolean(),
  mine: z.boolean(),
  fontSize: z.number(),
  discreet: z.boolean(),
});
export type Frame = z.infer<typeof frameSchema>;

/** What a tab needs to come back after a reload. */
export const savedSchema = z.pick(frameSchema, { url: true, choice: true, position: true, pinned: true });
export type Saved = z.infer<typeof savedSchema>;

/** Commands that only the page can carry out or begin. */
const pageCommandSchema = z.enum(['find', 'outline', 'copyQuote', 'askCopilot']);
export type PageCommand = z.infer<typeof pageCommandSchema>;

export const toPageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('frame'), frame: frameSchema }),
  z.object({ type: z.literal('head'), head: headSchema }),
  /** `list.rows` replace the page's rows from index `from` on. */
  z.object({ type: z.literal('list'), key: z.string(), from: z.number(), list: listSchema }),
  z.object({ type: z.literal('command'), command: pageCommandSchema }),
  z.object({ type: z.literal('announce'), text: z.string() }),
]);
export type ToPage = z.infer<typeof toPageSchema>;

/** All that the page can ask for. Each acts on the host's own record of what is open. */
const actionSchema = z.enum([
  'back',
  'forward',
  'refresh',
  'previous',
  'next',
  'pin',
  'star',
  'openOnZhihu',
  'copyLink',
  'copyMarkdown',
  'export',
  'writeAnswer',
  'editAnswer',
]);
export type Action = z.infer<typeof actionSchema>;

/** `speaker` is set when the words are a commenter's. */
const selectionSchema = z.object({ html: z.string(), speaker: textOrNull });
export type Selection = z.infer<typeof selectionSchema>;

export const toHostSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('action'), action: actionSchema }),
  z.object({ type: z.literal('link'), href: z.string(), newTab: z.boolean() }),
  z.object({ type: z.literal('choose'), choice: choiceSchema }),
  /** Loads the next page of a list, or tries a failed load again. */
  z.object({ type: z.literal('load'), key: z.string() }),
  /** Takes the next step that a problem offered. */
  z.object({ type: z.literal('remedy'), key: z.string() }),
  z.object({ type: z.literal('scrolled'), visit: z.number(), position: z.nullable(positionSchema) }),
  z.object({ type: z.enum(['copyQuote', 'askCopilot']), selection: z.nullable(selectionSchema) }),
]);
export type ToHost = z.infer<typeof toHostSchema>;
