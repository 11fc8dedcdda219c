// An independent view of a document, by other parsers than the product's: parse5 and remark.
import { parseFragment } from 'parse5';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const remark = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(remarkMath)
  .use(remarkCjkFriendly);
const escape = (text) => (text ?? '').replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
const tags = {
  paragraph: 'p',
  strong: 'b',
  emphasis: 'i',
  delete: 'del',
  blockquote: 'blockquote',
  listItem: 'li',
  table: 'table',
  tableRow: 'tr',
  tableCell: 'td',
};

export function render(markdown) {
  const root = remark.parse(markdown);
  const words = (node) => node.value ?? (node.children ?? []).map(words).join('');
  const html = (node) => {
    const inner = (name, attributes = '') =>
      `<${name}${attributes}>${node.children.map(html).join('')}</${name}>`;
    switch (node.type) {
      case 'text':
        return escape(node.value);
      case 'html':
        return node.value;
      case 'break':
        return '<br>';
      case 'thematicBreak':
        return '<hr>';
      case 'heading':
        return inner(`h${node.depth}`);
      case 'list':
        return inner(node.ordered ? 'ol' : 'ul');
      case 'link':
        return inner('a', ` href="${escape(node.url)}"`);
      case 'image':
        return `<img src="${escape(node.url)}" data-caption="${escape(node.alt)}">`;
      case 'inlineCode':
        return `<code>${escape(node.value)}</code>`;
      case 'code':
        return `<pre>\n${escape(node.value)}</pre>`;
      case 'inlineMath':
      case 'math':
        return `<img eeimg alt="${escape(node.value)}">`;
      case 'footnoteDefinition':
        return '';
      case 'footnoteReference': {
        const note = root.children.find(
          (each) => each.type === 'footnoteDefinition' && each.label === node.label,
        );
        return `<sup data-draft-type="reference" data-text="${escape(words(note))}"></sup>`;
      }
      default:
        return inner(tags[node.type] ?? 'div');
    }
  };
  return html(root);
}

export const attributesOf = (node) =>
  Object.fromEntries((node.attrs ?? []).map(({ name, value }) => [name, value]));
export const elementsOf = (node) =>
  (node.childNodes ?? []).flatMap((child) => (child.tagName ? [child, ...elementsOf(child)] : []));

const textIn = (node) =>
  node.value ?? (node.tagName === 'br' ? '\n' : (node.childNodes ?? []).map(textIn).join(''));
const squeeze = (text) => (text ?? '').replace(/[\s\u200b\u2060\u202a-\u202e]/g, '');
const marks = { b: 'b', strong: 'b', i: 'i', em: 'i', u: 'u', del: 'del', code: 'code' };
const containers = { h2: 'h2', h3: 'h3', blockquote: 'quote', ul: 'ul', ol: 'ol', td: 'cell', th: 'cell' };

function target(href) {
  const url = new URL(href, 'https://www.zhihu.com');
  return url.host === 'link.zhihu.com' ? new URL(url.searchParams.get('target')).href : url.href;
}

/** Each visible character, formula, picture, note and code block, with its emphasis, link and enclosing blocks. */
export function facts(html) {
  const found = [];
  function visit(node, path, style, href) {
    const at = attributesOf(node);
    const name = node.tagName;
    const add = (fact) => found.push(`${path} ${fact}`);
    if (node.nodeName === '#text') {
      // Emphasis on punctuation may move, and GFM links a bare address by itself.
      for (const character of squeeze(node.value))
        add(
          `${character} ${[...new Set(style)].filter((mark) => mark === 'code' || !/\p{P}/u.test(character)).sort()} ${href}`,
        );
    } else if (['noscript', 'svg', 'style', 'title', 'figcaption'].includes(name)) return;
    else if ('eeimg' in at || 'data-tex' in at)
      add(`math ${squeeze(at['data-tex'] ?? at.alt).replace(/\\+$/, '')}`);
    else if (name === 'img') {
      const caption = node.parentNode.childNodes.find((each) => each.tagName === 'figcaption');
      const source = at['data-original'] ?? at['data-actualsrc'] ?? at.src;
      add(
        `picture ${/[\da-f]{32}/.exec(source)?.[0] ?? source} ${squeeze(caption ? textIn(caption) : at['data-caption'])}`,
      );
    } else if (at['data-draft-type'] === 'reference')
      add(`note ${squeeze((at['data-text'] ?? '') + (at['data-url'] ?? ''))}`);
    else if (name === 'pre') add(`code ${textIn(node).replace(/^\n+|\n+$/g, '')}`);
    else if (name === 'hr') add('rule');
    else if (/comment_img/.test(at.class)) add(`picture ${/[\da-f]{32}/.exec(at.href)} `);
    else if (/video-box|LinkCard /.test(at.class) || at['data-draft-type']?.endsWith('card')) {
      const isVideo = /video-box/.test(at.class);
      const title = isVideo ? at['data-name'] : at['data-text'] || textIn(node) || at['data-draft-title'];
      if (at.href)
        visit(
          { nodeName: '#text', value: title || target(at.href) },
          path,
          [],
          /^http/.test(title || 'http') ? '' : target(at.href),
        );
    } else {
      const isLink =
        name === 'a' &&
        at.href &&
        !/EntityWord/.test(at.class) &&
        !/^(?:http|www\.)|^\S+@\S+$/.test(textIn(node));
      for (const child of node.childNodes ?? [])
        visit(
          child,
          containers[name] ? `${path}/${containers[name]}` : path,
          marks[name] ? [...style, marks[name]] : style,
          isLink ? target(at.href) : href,
        );
    }
  }
  visit(parseFragment(html), '', [], '');
  return found;
}
