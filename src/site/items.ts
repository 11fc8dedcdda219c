import * as z from 'zod';
import type { Item } from '../model/content.ts';
import { type Link, pageUrl } from '../model/link.ts';
import type { User } from '../model/member.ts';
import { count, excerpt, id, maybe, plainText, text, time } from './fields.ts';
import { findLink } from './links.ts';
import { author, user } from './members.ts';
import { type Batch, readBatch, type ReadRow } from './rows.ts';
import { bodyOf, isDeleted, type Work, works } from './works.ts';

/** Rows and targets that lists mix in, which are nothing to read. */
const notContent = new Set([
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

const itemAt = (link: Link, fields: Partial<Item>): Item => ({
  content_type: link.type,
  id: link.type === 'member' ? link.token : link.id,
  url: pageUrl(link),
  ...blank,
  ...fields,
});

const entry = (row: Item) => ({ key: `${row.content_type}-${row.id}`, row });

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

function readTarget(json: unknown, assumedType = ''): ReadRow<Item> {
  const type = typed.safeParse(json).data?.type ?? assumedType;
  if (notContent.has(type) || isDeleted(json)) return 'not_content';
  return targets.get(type)?.safeParse(json).data ?? 'odd';
}

const changed = (read: ReadRow<Item>, change: Partial<Item>): ReadRow<Item> =>
  typeof read === 'string' ? read : { ...read, row: { ...read.row, ...change } };

/** For lists whose rows are the things themselves. */
export const readItems = (assumedType?: string) => (json: unknown) =>
  readBatch(json, (row) => readTarget(row, assumedType));

const wrapped = z.object({ content: z.unknown() });

export const readCollection = (json: unknown) =>
  readBatch(json, (row) => readTarget(wrapped.safeParse(row).data?.content));

const feedRow = z.object({
  type: text,
  target: z.unknown().optional(),
  list: maybe(z.array(z.unknown())),
  action_text: text,
  actors: maybe(z.array(author)),
  actor: maybe(author),
  created_time: time,
});

function readFeedRow(json: unknown): ReadRow<Item>[] {
  const row = feedRow.safeParse(json).data;
  if (!row) return ['odd'];
  if (notContent.has(row.type ?? '')) return ['not_content'];
  if (row.list) return row.list.flatMap(readFeedRow);
  const actors = row.actors ?? (row.actor ? [row.actor] : []);
  return [
    changed(readTarget(row.target), {
      ...(row.action_text && { context: row.action_text }),
      ...(actors.length > 0 && { activity: { actors, at: row.created_time } }),
    }),
  ];
}

export const readFeed = (json: unknown) => readBatch(json, readFeedRow);

const area = maybe(z.object({ text }));
const hotRow = z.object({ detail_text: text, target: z.unknown() });
const hotCard = z.object({
  title_area: z.object({ text: z.string() }),
  excerpt_area: area,
  metrics_area: area,
  link: z.object({ url: z.string() }),
});

function readHotRow(json: unknown): ReadRow<Item> {
  const row = hotRow.safeParse(json).data;
  const card = hotCard.safeParse(row?.target).data;
  // The asker in this list is a placeholder.
  if (!card)
    return changed(readTarget(row?.target, 'question'), {
      author: null,
      context: row?.detail_text ?? undefined,
    });
  const link = findLink(card.link.url);
  if (!link) return 'not_content';
  const context = card.metrics_area?.text ?? undefined;
  return entry(
    itemAt(link, { title: card.title_area.text, excerpt: card.excerpt_area?.text ?? null, context }),
  );
}

export const readHot = (json: unknown) => readBatch(json, readHotRow);

/** Search marks the words that matched with <em>, in titles and names too. Other angle brackets are text. */
function unmarked(value: unknown, key = ''): unknown {
  if (Array.isArray(value)) return value.map((part) => unmarked(part));
  if (typeof value === 'object' && value !== null)
    return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, unmarked(field, name)]));
  if (typeof value !== 'string') return value;
  const bare = value.replace(/<\/?em>/g, '');
  return /^(title|name)$/.test(key) ? plainText(bare.replaceAll('<', '&lt;')) : bare;
}

const searchRow = z.object({ type: z.string(), object: z.unknown().optional() });

function readSearchRow(json: unknown): ReadRow<Item> {
  const row = searchRow.safeParse(json).data;
  if (!row) return 'odd';
  const read = notContent.has(row.type) ? 'not_content' : readTarget(unmarked(row.object));
  // The boxes between results are of many kinds, and new ones keep coming.
  return read === 'odd' && row.type !== 'search_result' ? 'not_content' : read;
}

export const readSearch = (json: unknown) => readBatch(json, readSearchRow);

export const readUsers = (json: unknown): Batch<User> =>
  readBatch(json, (row) => {
    const member = user.safeParse(row).data;
    const key = member?.id ?? member?.url_token;
    return member && key ? { key, row: member } : 'odd';
  });

/** A collection's comes wrapped, or not. */
export const listInfo = z
  .union([z.object({ collection: described }).transform(({ collection }) => collection), described])
  .transform(({ title, description, intro }) => ({ title, description: description ?? intro }));
