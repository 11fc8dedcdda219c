import { LRUCache } from 'lru-cache';
import type { Content } from '../../model/content.ts';
import { ZhihuError } from '../../model/error.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import { picturesOf } from '../../richtext/pictures.ts';
import { toMarkdownBlocks } from '../../richtext/to-markdown.ts';
import { toTextBlocks } from '../../richtext/to-text.ts';
import { type Body, bodyOf, partEnd } from './parts.ts';

export type Format = 'markdown' | 'text';

const KEPT_CHARS = 4_000_000;

/** The parts of a long text and a repeated read cost one conversion. */
const converter = (toBlocks: typeof toMarkdownBlocks) =>
  new LRUCache<string, Body & { images: string[] }>({
    maxSize: KEPT_CHARS,
    sizeCalculation: ({ text }, html) => 1000 + html.length + text.length,
    memoMethod(html) {
      const tree = fromHtml(html);
      return { ...bodyOf(toBlocks(tree)), images: picturesOf(tree) };
    },
  });

const converters = { markdown: converter(toMarkdownBlocks), text: converter(toTextBlocks) };

export const convert = (html: string, format: Format = 'markdown') => converters[format].memo(html);

/** A place in one version of a body. */
interface Place {
  format: Format;
  offset: number;
  version: string;
}

const startAgain = { hint: 'Call again without a cursor to start from the top.' };

export const badCursor = () =>
  new ZhihuError('INVALID_PARAM', 'The cursor is not one that this tool gave for this link.', startAgain);

const writePlace = ({ format, offset, version }: Place) => `${format}.${offset}.${version}`;

export function readPlace(cursor: string): Place {
  const [, format, offset, version] = /^(\w+)\.(\d{1,9})\.([\w-]+)$/.exec(cursor.trim()) ?? [];
  if (!version || (format !== 'markdown' && format !== 'text')) throw badCursor();
  return { format, offset: Number(offset), version };
}

export function offsetIn(body: Body, place: Omit<Place, 'format'> | undefined): number {
  if (!place) return 0;
  if (place.version === body.version && place.offset <= body.text.length) return place.offset;
  const message =
    'The text has changed since the cursor was given, or the cursor is for another link or format.';
  throw new ZhihuError('INVALID_PARAM', message, startAgain);
}

/** What an agent is told of one item, with as much of the body as `maxChars` allows. */
export function contentFields(
  { html, notice, ...content }: Content,
  {
    format = 'markdown',
    from,
    maxChars = Infinity,
  }: { format?: Format; from?: Place; maxChars?: number } = {},
) {
  const body = convert(html, format);
  const start = offsetIn(body, from);
  const end = partEnd(body, start, maxChars);
  const has_more = end < body.text.length;
  return {
    ...content,
    body: body.text.slice(start, end),
    images: body.images,
    notice: notice?.en ?? null,
    has_more,
    next_cursor: has_more ? writePlace({ format, offset: end, version: body.version }) : null,
  };
}
