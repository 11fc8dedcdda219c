import * as z from 'zod';
import type { Item } from '../model/content.ts';
import { type Link, pageUrl } from '../model/link.ts';
import type { User } from '../model/member.ts';
import { count, excerpt, id, maybe, time } from './fields.ts';
import { author, user } from './members.ts';
import { type Batch, readBatch, type ReadRow } from './rows.ts';
import { bodyOf, isDeleted, type Work, works } from './works.ts';

/** Rows and targets that lists mix in, which are nothing to read. */
export const notContent = new Set([
  ...['feed_advert', 'knowledge_ad', 'hot_timing', 'relevant_query', 'koc_box'],
  ...['topic', 'roundtable', 'special', 'live', 'ebook'],
]);

const blank = {
  title: null,
  excerpt: null,
  author: null,
  vote_count: null,
  comment_count: null,
  published_at: null,
};

export const itemAt = (link: Link, fields: Partial<Item>): Item => ({
  content_type: link.type,
  id: link.type === 'member' ? link.token : link.id,
  url: pageUrl(link),
  ...blank,
  ...fields,
});

export const entry = (row: Item) => ({ key: `${row.content_type}-${row.id}`, row });

function workEntry(work: Work) {
  const { html, updated_at, question, answer_count, truncated, notice, isWhole, ...item } = work;
  return { ...entry(item), whole: isWhole ? bodyOf(work) : undefined };
}

const described = z.object({
  title: z.string(),
  description: excerpt,
  intro: excerpt,
  author: maybe(author),
  creator: maybe(author),
  voteup_count: count,
  comment_count: count,
  created_at: time,
  created_time: time,
});

const describedEntry = (link: Link, fields: z.infer<typeof described>) =>
  entry(
    itemAt(link, {
      title: fields.title,
      excerpt: fields.description ?? fields.intro,
      author: fields.author ?? fields.creator,
      vote_count: fields.voteup_count,
      comment_count: fields.comment_count,
      published_at: fields.created_at ?? fields.created_time,
    }),
  );

const targets = new Map<string, z.ZodType<ReadRow<Item>>>([
  ...Object.entries(works).map(([type, work]) => [type, work.transform(workEntry)] as const),
  [
    'zvideo',
    z
      .union([described.extend({ zvideo_id: id }), described.extend({ id })])
      .transform((video) =>
        describedEntry({ type: 'zvideo', id: 'id' in video ? video.id : video.zvideo_id }, video),
      ),
  ],
  [
    'collection',
    described
      .extend({ id })
      .transform((fields) => describedEntry({ type: 'collection', id: fields.id }, fields)),
  ],
  [
    'column',
    described
      .extend({ id: z.string().min(1) })
      .transform((fields) => describedEntry({ type: 'column', id: fields.id }, fields)),
  ],
  [
    'people',
    author.transform((member) => {
      const token = member.url_token ?? member.id;
      if (!token) return 'odd';
      return entry(
        itemAt({ type: 'member', token }, { title: member.name, excerpt: member.headline, author: member }),
      );
    }),
  ],
]);

const typed = z.object({ type: z.string() });

export function readTarget(json: unknown, assumedType = ''): ReadRow<Item> {
  const type = typed.safeParse(json).data?.type ?? assumedType;
  if (notContent.has(type) || isDeleted(json)) return 'not_content';
  return targets.get(type)?.safeParse(json).data ?? 'odd';
}

/** For lists whose rows are the things themselves. */
export const readItems = (assumedType?: string) => (json: unknown) =>
  readBatch(json, (row) => readTarget(row, assumedType));

const wrapped = z.object({ content: z.unknown() });

export const readCollection = (json: unknown) =>
  readBatch(json, (row) => readTarget(wrapped.safeParse(row).data?.content));

/** A collection's comes wrapped, or not. */
export const listInfo = z
  .union([z.object({ collection: described }).transform(({ collection }) => collection), described])
  .transform(({ title, description, intro }) => ({ title, description: description ?? intro }));

export const readUsers = (json: unknown): Batch<User> =>
  readBatch(json, (row) => {
    const member = user.safeParse(row).data;
    const key = member?.id ?? member?.url_token;
    return member && key ? { key, row: member } : 'odd';
  });
