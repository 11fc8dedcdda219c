const escape = (text) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');
const lines = (text) => escape(text).replace(/\n/g, '<br>');

function tag(name, attributes = {}, inner) {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const list = given.map(([key, value]) => ` ${key}="${escape(String(value)).replace(/"/g, '&quot;')}"`);
  return `<${name}${list.join('')}>${inner === undefined ? '' : `${inner}</${name}>`}`;
}

const markTags = { CODE: 'code', UNDERLINE: 'u', ITALIC: 'i', BOLD: 'b' };
const marked = (block, at, html) =>
  Object.entries(markTags).reduce(
    (inner, [style, name]) => (block.getInlineStyleAt(at).has(style) ? tag(name, {}, inner) : inner),
    html,
  );

const entities = {
  link: ({ href }, inner) => tag('a', { href }, inner),
  mention: ({ href, hash }, inner) => tag('a', { class: 'member_mention', href, 'data-hash': hash }, inner),
  reference: ({ text, url, numero }) => {
    const kind = { 'data-draft-node': 'inline', 'data-draft-type': 'reference', 'data-numero': numero };
    return tag('sup', { 'data-text': text, 'data-url': url, ...kind }, `[${numero}]`);
  },
  formula: ({ tex, form }) =>
    tag('img', { eeimg: form, src: `//www.zhihu.com/equation?tex=${encodeURIComponent(tex)}`, alt: tex }),
};

function inline(block, content) {
  let html = '';
  const all = () => true;
  block.findEntityRanges(all, (start, end) => {
    let inner = '';
    block.findStyleRanges(all, (from, to) => {
      const text = block.getText().slice(Math.max(from, start), Math.min(to, end));
      if (text) inner += marked(block, from, lines(text));
    });
    const entity = block.getEntityAt(start) && content.getEntity(block.getEntityAt(start));
    if (!entity) html += inner;
    else if (['link', 'mention'].includes(entity.type)) html += entities[entity.type](entity.data, inner);
    else html += marked(block, start, entities[entity.type](entity.data));
  });
  return html;
}

const atomics = {
  rule: () => '<hr>',
  embed: ({ html }) => html,
  picture: ({ src, caption, size, width, height, status }) =>
    status
      ? ''
      : tag('img', {
          src,
          'data-caption': caption ?? '',
          'data-size': size ?? (width < 343 ? 'small' : 'normal'),
          'data-rawwidth': width,
          'data-rawheight': height,
        }),
  table: ({ rows }) => {
    const row = (cells) => tag('tr', {}, cells.map(([name, html]) => tag(name, {}, html)).join(''));
    const kind = { 'data-draft-node': 'block', 'data-draft-type': 'table', 'data-size': 'normal' };
    return tag('table', kind, tag('tbody', {}, rows.map(row).join('')));
  },
};

const textTags = { unstyled: 'p', 'header-two': 'h2', 'header-three': 'h3', blockquote: 'blockquote' };
const listTags = { 'unordered-list-item': 'ul', 'ordered-list-item': 'ol' };

/** Draft.js content in the dialect that Zhihu stores. A nested list is a sibling of its item. */
export function contentToHtml(content) {
  let html = '';
  const lists = [];
  const closeTo = (depth) => {
    while (lists.length > depth) html += `</${lists.pop()}>`;
  };
  for (const block of content.getBlocksAsArray()) {
    const { type, depth } = block;
    const data = block.getData().toObject();
    const list = listTags[type];
    closeTo(!list ? 0 : lists[depth] === list ? depth + 1 : depth);
    while (list && lists.length <= depth) {
      lists.push(list);
      html += `<${list}>`;
    }
    if (list) html += tag('li', {}, inline(block, content));
    else if (type === 'atomic') html += atomics[data.kind]?.(data) ?? '';
    else if (type === 'code-block') html += tag('pre', { lang: data.lang ?? '' }, escape(block.text));
    else html += tag(textTags[type], { 'data-pid': data.pid }, inline(block, content) || '<br>');
  }
  closeTo(0);
  return html.replace(/^(<p><br><\/p>)+|(<p><br><\/p>)+$/g, '');
}
