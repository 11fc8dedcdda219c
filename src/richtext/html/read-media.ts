import { oneLine } from '../characters.ts';
import { flatten } from '../inlines.ts';
import { texOnOneLine, tidyTex } from '../tex.ts';
import { text } from '../tree.ts';
import { decodePercent, pictureUrl, safeUrl } from '../urls.ts';
import { dataOf, type Handler } from './context.ts';
import { attribute, find, hasClass, isElement, textOf, type Element } from './dom.ts';

export const readMath: Handler = ({ attributes }, { flow, style }) => {
  const inAddress = () => /[?&]tex=([^&]*)/.exec(attributes['src'] ?? '')?.[1]?.replaceAll('+', ' ') ?? '';
  const raw =
    attributes['data-tex'] || attributes['data-formula'] || attributes['alt'] || decodePercent(inAddress());
  const tex = tidyTex(raw);
  if (!texOnOneLine(tex)) return;
  const display = (attributes['eeimg'] ?? attributes['data-eeimg']) === '2' || raw.trimEnd().endsWith('\\\\');
  if (display) flow.addBlock({ type: 'formula', tex });
  else flow.add({ ...style, type: 'math', tex: texOnOneLine(tex) });
};

const isFormula = ({ attributes }: Element) =>
  'eeimg' in attributes ||
  /^(?:https?:)?(?:\/\/(?:www\.)?zhihu\.com)?\/equation\?/.test(attributes['src'] ?? '');

/** Zhihu's own copy of a text names a picture by its token alone. Any of the picture hosts serves it. */
const withHost = (source: string) =>
  source.replace(
    /^(v2-[\da-f]{32})(\.\w+)?$/,
    (_, token: string, ending: string = '.jpg') => `https://pic1.zhimg.com/${token}${ending}`,
  );

function sourceOf(image: Element): string {
  const sources = ['data-original', 'data-actualsrc', 'data-src', 'src']
    .map((name) => pictureUrl(withHost(attribute(image, name))))
    .filter(Boolean);
  // An animation's other addresses are stills.
  const source = sources.find((each) => /\.gif(?:\?|$)/.test(each)) ?? sources[0] ?? '';
  return hasClass(image, 'ztext-gif') ? source.replace(/\.(?:jpe?g|png|webp)(?=\?|$)/, '.gif') : source;
}

export const readImage: Handler = (image, context) => {
  if (isFormula(image)) return readMath(image, context);
  const alt = attribute(image, 'alt');
  const src = sourceOf(image);
  const isEmoji = hasClass(image, 'sticker') && alt.startsWith('[');
  if (!src || isEmoji) return context.flow.add(text(alt, context.style));
  const isPageLabel = hasClass(image, 'ztext-gif') || alt === 'cover';
  const caption = attribute(image, 'data-caption') || (isPageLabel ? '' : alt);
  context.flow.addBlock({ type: 'picture', src, caption, data: dataOf(image), link: context.style.link });
};

/** A lazy picture follows its copy in `noscript`. Where it has an address of its own, it stands for both. */
export function isDuplicate(noscript: Element, next: Element | undefined): boolean {
  if (noscript.name !== 'noscript' || !next) return false;
  const isPicture = (element: Element) => element.name === 'img' && sourceOf(element) !== '';
  return isPicture(next) || (next.name !== 'noscript' && !!find(next, isPicture));
}

export const readFigure: Handler = (figure, context) => {
  const label = figure.children.filter(isElement).find((child) => child.name === 'figcaption');
  const blocks = context.blocksOf(figure.children.filter((child) => child !== label));
  const captionBlocks = context.blocksOf(label?.children ?? []);
  const picture = blocks.findLast((block) => block.type === 'picture');
  // A caption is plain text, so one with a formula or a labelled link follows as a paragraph.
  const isPlain = flatten(captionBlocks).every(
    (run) => run.type === 'break' || (run.type === 'text' && (!run.link || run.link.href === run.text)),
  );
  if (picture) picture.data = { ...dataOf(figure), ...picture.data };
  if (picture && isPlain) picture.caption = oneLine(textOf(label)) || picture.caption;
  for (const block of picture && isPlain ? blocks : [...blocks, ...captionBlocks])
    context.flow.addBlock(block);
};

/** `video`, `audio`, `iframe` and the like. */
export const readPlayer: Handler = (player, { flow }) => {
  const source = find(player, (child) => child.name === 'source');
  const href = safeUrl(attribute(player, 'src', 'data') || attribute(source, 'src'));
  const kind = player.name === 'video' ? 'video-box' : 'link-card';
  if (href) flow.addBlock({ type: 'card', kind, href, title: attribute(player, 'title'), data: {} });
};
