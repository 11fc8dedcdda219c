import { languageId } from './languages.ts';
import { texOnOneLine } from './tex.ts';
import { isBlank, markNames, type Block, type Inline, type Link, type Picture } from './tree.ts';
import { groupBy } from './inlines.ts';
import { decodePercent, isZhihuHosted } from './urls.ts';

/** The same for two spellings of one address. */
const addressKey = (href: string) => decodePercent(URL.canParse(href) ? new URL(href).href : href);

/** Zhihu serves one picture from several hosts and in several sizes, under one name. */
export const pictureId = (src: string) => (isZhihuHosted(src) && /(?:v2-)?[\da-f]{32}/.exec(src)?.[0]) || src;

/** Zhihu may turn a typed address into a link. */
const linkKey = (link: Link | undefined, label: string) =>
  !link || (!link.kind && addressKey(label) === addressKey(link.href))
    ? ''
    : `${link.kind === 'member_mention' ? '@' : ''}${addressKey(link.href)}`;

type PictureKey = (picture: Picture) => string;

export function styleKey(inline: Inline): string {
  if (inline.type !== 'text') return linkKey(inline.link, '');
  return markNames.filter((mark) => inline[mark]).join() + linkKey(inline.link, inline.text);
}

export function inlineKey(inline: Inline, pictureKey: PictureKey): string {
  if (inline.type === 'text') return inline.text;
  if (inline.type === 'break') return '\n';
  if (inline.type === 'math') return `\0math ${inline.tex}\0`;
  if (inline.type === 'reference') return `\0note ${inline.text} ${addressKey(inline.url)}\0`;
  return `\0picture ${pictureKey(inline)} ${inline.caption}\0`;
}

/** Style on white space cannot be seen, so the style of the words before it stands in. */
function inlinesKey(inlines: Inline[], pictureKey: PictureKey): string {
  let current = '';
  const parts = inlines.map((inline) => {
    const content = inlineKey(inline, pictureKey);
    const style = styleKey(inline);
    const start = content.search(/\S/);
    if (start < 0 || style === current) return content;
    current = style;
    return `${content.slice(0, start)}\0style ${style}\0${content.slice(start)}`;
  });
  return parts.join('').replaceAll('\u00a0', ' ').trim();
}

/** Equal for two blocks that a reader could not tell apart. */
export function blockKey(block: Block, pictureKey: PictureKey = ({ src }) => pictureId(src)): string {
  const all = (blocks: Block[]) =>
    blocks
      .filter((each) => !isBlank(each))
      .map((each) => blockKey(each, pictureKey))
      .join('\n');
  switch (block.type) {
    case 'paragraph':
      return inlinesKey(block.inlines, pictureKey);
    case 'heading':
      return `\0h${block.level} ${inlinesKey(block.inlines, pictureKey)}`;
    case 'quote':
      return `\0quote ${all(block.blocks)}\0`;
    case 'list':
      return `\0list ${block.ordered && block.start} ${block.items.map(all).join('\0item ')}\0`;
    case 'code':
      return `\0code ${languageId(block.language) || 'text'} ${block.text}`;
    case 'formula':
      return `\0formula ${texOnOneLine(block.tex)}`;
    case 'table': {
      const rows = block.rows.map((row) =>
        row.map((cell) => inlinesKey(cell.inlines, pictureKey)).join('\0cell '),
      );
      return `\0table ${rows.join('\0row ')}`;
    }
    case 'rule':
      return '\0rule';
    case 'picture':
      return inlineKey(block, pictureKey);
    case 'card': {
      const ids = Object.entries(block.data).filter(([name]) => name.endsWith('id'));
      // One video has several addresses.
      const name = block.data['lens-id'] ?? (addressKey(block.href) || ids.sort().join());
      return `\0card ${block.kind.replace('video-link', 'video-box')} ${name}`;
    }
  }
}

/** Without blank lines, and with neighbouring quotes and lists joined, as Zhihu's editor joins them. */
export const withoutSpacing = (blocks: Block[]): Block[] =>
  groupBy(
    blocks.filter((block) => !isBlank(block)),
    (a, b) =>
      (a.type === 'quote' && b.type === 'quote') ||
      (a.type === 'list' && b.type === 'list' && a.ordered === b.ordered),
  ).map((group) => {
    const [first] = group;
    if (first.type === 'quote')
      return { ...first, blocks: group.flatMap((each) => (each.type === 'quote' ? each.blocks : [])) };
    if (first.type !== 'list') return first;
    return {
      ...first,
      items: group.flatMap((each) => (each.type === 'list' ? each.items : [])).map(withoutSpacing),
    };
  });
