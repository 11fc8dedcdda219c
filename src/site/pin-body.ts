import * as z from 'zod';
import { pageUrl } from '../model/link.ts';
import { address, count, flag, id, maybe, plainText, text } from './fields.ts';
import { author } from './members.ts';

const escape = (words: string) => words.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const link = (url: string, label: string) => `<a href="${escape(url)}">${escape(label)}</a>`;

export const figure = (url: string, size = '') =>
  `<figure><img src="${escape(url)}" data-original="${escape(url)}"${size}></figure>`;

const poll = z.object({ title: text, options: z.array(z.object({ title: z.string() })) });

const block = z.object({
  type: z.string(),
  content: text,
  own_text: text,
  title: text,
  data_draft_title: text,
  url: address,
  original_url: address,
  thumbnail: address,
  width: count,
  height: count,
  video_id: maybe(id),
  playlist: maybe(z.array(z.object({ url: address }))),
  poll: maybe(poll),
});
type Block = z.infer<typeof block>;

const ownFields = z.object({
  id,
  content: maybe(z.array(block).min(1)),
  content_html: maybe(z.string()),
  bottom_poll: maybe(z.object({ voting: maybe(poll), pk: maybe(poll) })),
  author: maybe(author),
  is_deleted: flag,
});

export const pinFields = ownFields.extend({ origin_pin: maybe(ownFields), source_pin_id: maybe(id) });

const pollHtml = ({ title, options }: z.infer<typeof poll>) =>
  `<p><b>投票${title ? `：${escape(title)}` : ''}</b></p>` +
  `<ul>${options.map((option) => `<li>${escape(option.title)}</li>`).join('')}</ul>`;

function pictureHtml({ original_url, url, width, height }: Block) {
  const source = original_url ?? url;
  return (
    source && figure(source, width && height ? ` data-rawwidth="${width}" data-rawheight="${height}"` : '')
  );
}

function videoHtml({ video_id, playlist, thumbnail }: Block) {
  // Addresses in the playlist expire, so the video's page comes first.
  const url = video_id ? `https://www.zhihu.com/video/${video_id}` : playlist?.[0]?.url;
  const poster = thumbnail ? ` data-poster="${escape(thumbnail)}"` : '';
  return url && `<a class="video-box" href="${escape(url)}" data-lens-id="${video_id ?? ''}"${poster}></a>`;
}

function cardHtml({ url, title, data_draft_title }: Block) {
  const label = escape(data_draft_title ?? title ?? url ?? '');
  return url && `<a data-draft-node="block" data-draft-type="link-card" href="${escape(url)}">${label}</a>`;
}

/** Nothing for a block that we cannot show. */
function blockHtml(part: Block) {
  switch (part.type) {
    case 'text':
      return `<div>${part.content ?? part.own_text ?? ''}</div>`;
    case 'image':
      return pictureHtml(part);
    case 'video':
      return videoHtml(part);
    case 'poll':
      return part.poll && pollHtml(part.poll);
    default:
      return cardHtml(part);
  }
}

/** Zhihu glues a pin's title to the front of its text, as `title | `. */
export function splitTitle(html: string, known: string | null = null) {
  const [whole, opening = '', glued = ''] = /^((?:<div>)?)([^<>\n|]{1,100}) \| /.exec(html) ?? [];
  const title = plainText(glued);
  if (!whole || !title || (known && known !== title)) return { title: known, html };
  return { title, html: opening + html.slice(whole.length) };
}

function ownBody({ content, content_html, bottom_poll }: z.infer<typeof ownFields>) {
  // The blocks come first: `content_html` leaves link cards out.
  const parts = content?.map(blockHtml) ?? (content_html === null ? undefined : [content_html]);
  if (!parts) return undefined;
  const vote = bottom_poll?.voting ?? bottom_poll?.pk;
  const shown = parts.filter((part) => part ?? false);
  const html = shown.join('') + (vote ? pollHtml(vote) : '');
  const title = content?.find((part) => part.type === 'text')?.title;
  const isPartial = Boolean(content?.some((part, at) => !parts[at] && !(vote && part.type === 'poll')));
  return { ...splitTitle(html, title), isPartial };
}

export function repostHtml(
  name: string | null,
  url: string | null,
  body?: { title: string | null; html: string },
) {
  const heading = body?.title ? `<p><b>${escape(body.title)}</b></p>` : '';
  const label = name ? `@${name}` : '原想法';
  return `<blockquote><p>${url ? link(url, label) : escape(label)}</p>${heading}${body?.html ?? ''}</blockquote>`;
}

function originHtml({ origin_pin: origin, source_pin_id }: z.infer<typeof pinFields>): string {
  const originId = origin?.id ?? source_pin_id;
  if (!originId || originId === '0') return '';
  const body = origin?.is_deleted ? { title: null, html: '<p>原想法已删除</p>' } : origin && ownBody(origin);
  return repostHtml(origin?.author?.name ?? null, pageUrl({ type: 'pin', id: originId }), body ?? undefined);
}

/** A pin's blocks as the HTML that an answer would have. Undefined where the pin came with no body. */
export function pinBody(pin: z.infer<typeof pinFields>) {
  const own = ownBody(pin) ?? (pin.origin_pin ? { title: null, html: '', isPartial: false } : undefined);
  return own && { ...own, html: own.html + originHtml(pin) };
}
