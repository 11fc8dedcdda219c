import { oneLine } from '../characters.ts';
import { isKind, linkClasses, videoClasses } from '../data.ts';
import { text, type Card, type Link } from '../tree.ts';
import { hasScheme, pictureUrl, safeUrl } from '../urls.ts';
import { dataOf, type Handler } from './context.ts';
import { attribute, classesOf, find, hasClass, textOf, type Element } from './dom.ts';

const textIn = (element: Element, className: string) =>
  oneLine(textOf(find(element, (child) => hasClass(child, className))));

function videoOf(element: Element, kind: string): Card {
  const { name, ...data } = dataOf(element);
  const page = data['lens-id'] && `/video/${data['lens-id']}`;
  const href = safeUrl(element.attributes['href']) || safeUrl(data['sourceurl'] ?? data['src'] ?? page);
  return { type: 'card', kind, href, title: name ?? textIn(element, 'title'), data };
}

/** Zhihu's own copy of a text has this where a page has `a.video-box`. */
export const isStoredVideo = (element: Element) =>
  element.name === 'video' && attribute(element, 'data-sourceurl', 'data-lens-id') !== '';

export const readStoredVideo: Handler = (video, { flow }) => {
  const card = videoOf(video, 'video-box');
  const poster = pictureUrl(video.attributes['poster']);
  flow.addBlock({ ...card, data: { ...card.data, ...(poster && { poster }) } });
};

function cardOf(anchor: Element, kind: string): Card {
  const { 'draft-title': draftTitle, text: label, ...data } = dataOf(anchor);
  const shown = hasClass(anchor, 'LinkCard') ? label || textIn(anchor, 'LinkCard-title') : '';
  const title = shown || oneLine(textOf(anchor)) || draftTitle || label || '';
  return { type: 'card', kind, href: safeUrl(anchor.attributes['href']), title, data };
}

export const readAnchor: Handler = (anchor, context) => {
  const classes = classesOf(anchor);
  const draftType = [attribute(anchor, 'data-draft-type')].find(isKind);
  const video = videoClasses.find((name) => classes.includes(name));
  if (video) return context.flow.addBlock(videoOf(anchor, video));
  if (
    classes.includes('LinkCard') ||
    draftType?.endsWith('card') ||
    anchor.attributes['data-draft-node'] === 'block'
  )
    return context.flow.addBlock(cardOf(anchor, draftType ?? 'link-card'));

  const href = safeUrl(anchor.attributes['href']);
  if (classes.some((name) => /^comment_(?:img|gif|sticker|inline_image)$/.test(name)) && pictureUrl(href)) {
    const caption = classes.includes('comment_sticker') ? oneLine(textOf(anchor)) : '';
    return context.flow.addBlock({ type: 'picture', src: pictureUrl(href), caption, data: {} });
  }
  if (!href || classes.includes('RichContent-EntityWord')) return context.read(anchor.children);

  const kind = linkClasses.find((name) => classes.includes(name)) ?? draftType;
  const link: Link = kind ? { href, kind, data: dataOf(anchor) } : { href };
  context.read(anchor.children, { link });
  if (anchor.children.length === 0 && kind) context.flow.add(text(href, { ...context.style, link }));
};

export const isReference = ({ attributes }: Element) =>
  attributes['data-draft-type'] === 'reference' && ('data-text' in attributes || 'data-url' in attributes);

export const readReference: Handler = (element, { flow, style }) => {
  const address = attribute(element, 'data-url');
  const url = hasScheme(address) || address.startsWith('//') ? safeUrl(address) : '';
  // Authors type anything into the address field; what is no address stays as words.
  const note = oneLine(`${attribute(element, 'data-text')} ${url ? '' : address}`);
  flow.add({ ...style, link: undefined, type: 'reference', text: note, url });
};
