import { linkClasses } from './data.ts';
import { escapeHtml, tag, type Attributes } from './html/tag.ts';
import { writeInlines, type Dialect } from './html/write-spans.ts';
import { groupBy } from './inlines.ts';
import { Notes } from './notes.ts';
import { texOnOneLine } from './tex.ts';
import {
  isVideo,
  type Block,
  type BlockOf,
  type Card,
  type Data,
  type Link,
  type Picture,
  type Tree,
} from './tree.ts';
import { pictureUrl } from './urls.ts';

const dataAttributes = (data: Data = {}): Attributes =>
  Object.fromEntries(Object.entries(data).map(([name, value]) => [`data-${name}`, value]));

const draftNode = (node: 'block' | 'inline', type: string) => ({
  'data-draft-node': node,
  'data-draft-type': type,
});

function formula(source: string, eeimg: 1 | 2): string {
  const tex = texOnOneLine(source);
  // TextDecoder turns half a surrogate pair, which cannot be encoded, into U+FFFD.
  const encoded = encodeURIComponent(new TextDecoder().decode(new TextEncoder().encode(tex)));
  return tag('img', { eeimg, src: `//www.zhihu.com/equation?tex=${encoded}`, alt: tex });
}

const picture = ({ src, caption, data }: Picture) =>
  tag('img', { src, 'data-caption': caption, 'data-size': 'normal', ...dataAttributes(data) });

function link({ href, kind, data }: Link, content: string): string {
  if (!kind) return tag('a', { href }, content);
  if (!linkClasses.includes(kind))
    return tag('a', { href, ...dataAttributes(data), ...draftNode('inline', kind) }, content);
  const address =
    kind === 'member_mention' ? href.replace(/^https:\/\/www\.zhihu\.com(?=\/people\/)/, '') : href;
  return tag('a', { class: kind, href: address, ...dataAttributes(data) }, content);
}

function card(node: Card): string {
  const { kind, title, data } = node;
  if (isVideo(node) && data['sourceurl']) {
    const { poster, ...rest } = data;
    return tag('video', { poster: pictureUrl(poster), ...dataAttributes(rest), 'data-name': title }, '');
  }
  const href = node.href || undefined;
  const attributes = isVideo(node)
    ? { class: kind, href, ...dataAttributes(data), 'data-name': title }
    : {
        href,
        ...draftNode('block', kind),
        'data-draft-title': title,
        'data-draft-cover': '',
        ...dataAttributes(data),
      };
  return tag('a', attributes, escapeHtml(title));
}

/** Zhihu's own HTML: as it is `stored`, or in the forms that its editor keeps from a `paste`. */
export function toZhihuHtml(tree: Tree, { form }: { form: 'stored' | 'paste' }): string {
  const notes = new Notes();
  const dialect: Dialect = {
    link,
    picture,
    math: (tex) => formula(tex, 1),
    reference(reference) {
      const number = notes.numberOf(reference);
      const note = { 'data-text': reference.text, 'data-url': reference.url };
      return tag(
        'sup',
        { ...note, ...draftNode('inline', 'reference'), 'data-numero': number },
        `[${number}]`,
      );
    },
  };

  /** The content of a quote or an item, where words have no paragraph around them. */
  const lines = (blocks: Block[]): string =>
    blocks
      .map((node, index) => {
        if (node.type === 'formula') return formula(node.tex, 2);
        if (node.type !== 'paragraph') return block(node);
        return (blocks[index - 1]?.type === 'paragraph' ? '<br>' : '') + writeInlines(node.inlines, dialect);
      })
      .join('');

  /** An inner list stands beside its item. */
  function list({ ordered, items }: BlockOf<'list'>): string {
    const content = items.map((blocks, index) => {
      const groups = groupBy(blocks, (a, b) => (a.type === 'list') === (b.type === 'list'));
      const last = groups.at(-1);
      const inner = last?.[0].type === 'list' ? last : [];
      const words = blocks.slice(0, blocks.length - inner.length);
      const isBare = index === 0 && words.length === 0 && inner.length > 0;
      return (isBare ? '' : tag('li', {}, lines(words))) + inner.map(block).join('');
    });
    return tag(ordered ? 'ol' : 'ul', {}, content.join(''));
  }

  function block(node: Block): string {
    switch (node.type) {
      case 'paragraph':
        return tag('p', {}, writeInlines(node.inlines, dialect) || '<br>');
      case 'heading':
        return tag(node.level <= 2 ? 'h2' : 'h3', {}, writeInlines(node.inlines, dialect));
      case 'quote':
        return tag('blockquote', {}, lines(node.blocks));
      case 'list':
        return list(node);
      case 'code': {
        const code = escapeHtml(node.text);
        const language = node.language ? `language-${node.language}` : undefined;
        const content = form === 'paste' ? tag('code', { class: language }, code) : code;
        return tag('pre', { lang: node.language }, content);
      }
      case 'formula':
        return tag('p', {}, formula(node.tex, 2));
      case 'table': {
        const rows = node.rows.map((row) =>
          tag(
            'tr',
            {},
            row
              .map((cell) => tag(cell.header ? 'th' : 'td', {}, writeInlines(cell.inlines, dialect)))
              .join(''),
          ),
        );
        const look = dataAttributes({ size: 'normal', 'row-style': 'normal', ...node.data });
        return tag('table', { ...draftNode('block', 'table'), ...look }, tag('tbody', {}, rows.join('')));
      }
      case 'rule':
        return '<hr>';
      case 'picture':
        return picture(node);
      case 'card':
        return card(node);
    }
  }

  return tree.blocks.map(block).join('');
}
