import * as z from 'zod';
import type { Item } from '../model/content.ts';
import { maybe, plainText, text, time } from './fields.ts';
import { entry, itemAt, notContent, readTarget } from './items.ts';
import { findLink } from './links.ts';
import { author } from './members.ts';
import { readBatch, type ReadRow } from './rows.ts';

const changed = (read: ReadRow<Item>, change: Partial<Item>): ReadRow<Item> =>
  typeof read === 'string' ? read : { ...read, row: { ...read.row, ...change } };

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
