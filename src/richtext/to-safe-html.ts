import { say, t } from '../model/language.ts';
import { escapeHtml, tag, type Attributes } from './html/tag.ts';
import { writeInlines, type Dialect } from './html/write-spans.ts';
import { cardName } from './names.ts';
import { Notes } from './notes.ts';
import { isVideo, type Block, type Card, type Picture, type Reference, type Tree } from './tree.ts';
import { isWebUrl, pictureUrl, safeUrl } from './urls.ts';

export interface SafeHtmlOptions {
  /** False shows each picture as a link, so that nothing is fetched. */
  pictures?: boolean;
  /** Gives the address to show for a picture, such as a local file's. What it returns is trusted. */
  resolvePicture?: (src: string) => string | undefined;
  /** Keeps the ids of notes apart where one page shows several documents. */
  idPrefix?: string;
}

/** HTML that is safe to show. Every tag, attribute and class in it is written here, never copied from the source. */
export function toSafeHtml(tree: Tree, options: SafeHtmlOptions = {}): string {
  const writer = new SafeHtmlWriter(options);
  return writer.blocks(tree.blocks) + writer.noteList();
}

const link = (href: string, content: string, attributes?: Attributes) =>
  safeUrl(href)
    ? tag('a', { href: safeUrl(href), ...attributes }, content)
    : tag('span', { ...attributes }, content);

const size = (value = '') => (/^[1-9]\d{0,4}$/.test(value) ? value : undefined);

export class SafeHtmlWriter {
  private readonly notes = new Notes();
  private readonly dialect: Dialect;

  constructor(
    private readonly options: SafeHtmlOptions,
    wrap?: Dialect['wrap'],
  ) {
    this.dialect = {
      link: ({ href }, content) => link(href, content),
      math: (tex) => tag('span', { class: 'math', 'data-tex': tex }, escapeHtml(tex)),
      reference: (reference) => this.reference(reference),
      picture: (picture) => this.image(picture),
      wrap,
    };
  }

  blocks(blocks: Block[]): string {
    return blocks.map((block) => this.block(block)).join('');
  }

  noteList(): string {
    const items = this.notes.all.map(({ text, url }, index) => {
      const back = tag('a', { class: 'footnote-back', href: `#${this.id('cite', index + 1)}` }, '↩');
      const parts = [escapeHtml(text), url && link(url, escapeHtml(url)), back];
      return tag('li', { id: this.id('note', index + 1) }, parts.filter(Boolean).join(' '));
    });
    return items.length > 0 ? tag('section', { class: 'footnotes' }, tag('ol', {}, items.join(''))) : '';
  }

  private block(block: Block): string {
    const at = { 'data-line': block.line };
    switch (block.type) {
      case 'paragraph':
        if (block.inlines.length === 0) return tag('p', { class: 'blank', ...at }, '<br>');
        return tag('p', at, writeInlines(block.inlines, this.dialect));
      case 'heading':
        return tag(`h${block.level}`, at, writeInlines(block.inlines, this.dialect));
      case 'quote':
        return tag('blockquote', at, this.blocks(block.blocks));
      case 'list': {
        const items = block.items.map((item) => this.item(item)).join('');
        return tag(
          block.ordered ? 'ol' : 'ul',
          { start: block.start === 1 ? undefined : block.start, ...at },
          items,
        );
      }
      case 'code': {
        const language = block.language ? `language-${block.language}` : undefined;
        return tag('pre', at, tag('code', { class: language }, escapeHtml(block.text)));
      }
      case 'formula':
        return tag(
          'div',
          { class: 'math math-display', 'data-tex': block.tex, ...at },
          escapeHtml(block.tex),
        );
      case 'table': {
        const rows = block.rows.map((row) =>
          row
            .map((cell) => tag(cell.header ? 'th' : 'td', {}, writeInlines(cell.inlines, this.dialect)))
            .join(''),
        );
        return tag('table', at, tag('tbody', {}, rows.map((row) => tag('tr', {}, row)).join('')));
      }
      case 'rule':
        return tag('hr', at);
      case 'picture': {
        const caption = block.caption && tag('figcaption', {}, escapeHtml(block.caption));
        return tag(
          'figure',
          at,
          (block.link ? link(block.link.href, this.image(block)) : this.image(block)) + caption,
        );
      }
      case 'card':
        return tag('p', { class: block.href ? 'card' : 'card card-empty', ...at }, this.card(block));
    }
  }

  private item(blocks: Block[]): string {
    const [first, ...rest] = blocks;
    if (first?.type !== 'paragraph') return tag('li', {}, this.blocks(blocks));
    return tag(
      'li',
      { 'data-line': first.line },
      writeInlines(first.inlines, this.dialect) + this.blocks(rest),
    );
  }

  private image({ src, caption, data }: Pick<Picture, 'src' | 'caption' | 'data'>): string {
    const { pictures, resolvePicture } = this.options;
    const address =
      pictures !== false && (resolvePicture?.(src) ?? (/^https:\/\//i.test(src) && pictureUrl(src)));
    if (!address) return link(isWebUrl(src) ? src : '', t('[Picture]', '[图片]'), { class: 'picture-link' });
    const [width, height] = [size(data['rawwidth']), size(data['rawheight'])];
    return tag('img', {
      src: address,
      alt: caption,
      width,
      height,
      loading: 'lazy',
      referrerpolicy: 'no-referrer',
    });
  }

  private card(card: Card): string {
    const name = say(cardName(card));
    const title = tag('span', { class: 'card-title' }, escapeHtml(card.title || card.href || name));
    const host = URL.canParse(card.href) ? new URL(card.href).host : '';
    const source = isVideo(card) ? `▶ ${name}` : host;
    const detail = source && ` ${tag('span', { class: 'card-detail' }, escapeHtml(source))}`;
    return link(card.href, title + detail, { class: isVideo(card) ? 'card-link card-video' : 'card-link' });
  }

  private reference(reference: Reference): string {
    const known = this.notes.all.length;
    const number = this.notes.numberOf(reference);
    const attributes = {
      href: `#${this.id('note', number)}`,
      id: number > known ? this.id('cite', number) : undefined,
      title: reference.text || reference.url,
    };
    return tag('sup', { class: 'footnote-ref' }, tag('a', attributes, `[${number}]`));
  }

  private id(role: string, number: number): string {
    return `${this.options.idPrefix ?? ''}${role}-${number}`;
  }
}
