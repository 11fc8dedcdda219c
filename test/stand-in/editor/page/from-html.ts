import Draft from 'draft-js';

const { ContentState, convertFromRaw } = Draft;

const blockTypes = { P: 'unstyled', H2: 'header-two', H3: 'header-three', BLOCKQUOTE: 'blockquote' };
const styles = { B: 'BOLD', STRONG: 'BOLD', I: 'ITALIC', EM: 'ITALIC', U: 'UNDERLINE', CODE: 'CODE' };

/** What a picture that could not be imported becomes: itself a picture on Zhihu's hosts. */
export const failedImport = {
  src: 'https://pic1.zhimg.com/v2-00000000000000000000000000fa11ed.png',
  width: '240',
  height: '120',
};

/**
 * HTML as Draft.js content. Stored HTML is loaded whole. A paste (`pasted`) loses what the editor is known to
 * lose, and with `dropUnknown` also whatever it is not known to keep.
 */
export function contentFromHtml(html, { pasted = false, dropUnknown = false } = {}) {
  const blocks = [];
  const entityMap = {};
  let open;

  const start = (type, depth = 0, data = {}) => {
    open = { type, depth, data, text: '', inlineStyleRanges: [], entityRanges: [] };
    blocks.push(open);
  };
  const atomic = (data) => {
    if (open && !open.text) blocks.pop();
    start('atomic', 0, data);
    open.text = ' ';
    open = undefined;
  };
  const entity = (type, data) => {
    const key = Object.keys(entityMap).length;
    entityMap[key] = { type, mutability: type === 'link' ? 'MUTABLE' : 'IMMUTABLE', data };
    return key;
  };
  const write = (text, { marks = [], key }) => {
    if (!open && !text.trim() && key === undefined) return;
    if (!open) start('unstyled');
    const range = { offset: [...open.text].length, length: [...text].length };
    open.text += text;
    for (const style of marks) open.inlineStyleRanges.push({ ...range, style });
    if (key !== undefined) open.entityRanges.push({ ...range, key });
  };

  function picture(img, figure) {
    const { dataset } = img;
    const src = dataset.original ?? dataset.actualsrc ?? img.getAttribute('src') ?? '';
    const caption = figure?.querySelector('figcaption')?.textContent ?? dataset.caption ?? '';
    const data = { src, width: dataset.rawwidth, height: dataset.rawheight, size: dataset.size };
    const isPrivate = src.includes('//pic-private.zhihu.com/');
    const hosted = /^(https?:)?\/\/\w+\.zhimg\.com\//.test(src) || (isPrivate && !dropUnknown);
    const remote = !hosted && !isPrivate && /^https?:/.test(src);
    const kept = !pasted || hosted ? data : remote ? { ...data, status: 'fetching' } : failedImport;
    atomic({ kind: 'picture', ...kept, caption: dropUnknown ? '' : caption });
  }

  function list(element, depth, inline) {
    const type = element.tagName === 'UL' ? 'unordered-list-item' : 'ordered-list-item';
    for (const child of element.children) {
      if (child.matches('ul, ol')) list(child, depth + 1, inline);
      if (!child.matches('li')) continue;
      start(type, depth);
      for (const node of child.childNodes) {
        if (!node.matches?.('ul, ol')) visit(node, inline);
        else {
          // A list inside its item, as other sites write it, costs an empty item.
          if (pasted) start(type, depth);
          list(node, depth + 1, inline);
        }
      }
    }
    open = undefined;
  }

  function visit(node, inline) {
    if (node.nodeType === Node.TEXT_NODE) return write(node.data.replace(/\n/g, ' '), inline);
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    const { tagName: tag, dataset } = node;
    const children = (more) => node.childNodes.forEach((child) => visit(child, { ...inline, ...more }));

    if (node.matches('img[eeimg]')) {
      const data = { tex: node.alt, form: node.getAttribute('eeimg') };
      return write('∑', { ...inline, key: entity('formula', data) });
    }
    if (node.matches('a.video-box, a[data-draft-node=block]')) {
      if (!dropUnknown) return atomic({ kind: 'embed', html: node.outerHTML });
      return children();
    }
    if (node.matches('sup[data-draft-type=reference]') && !dropUnknown) {
      return write(node.textContent, { ...inline, key: entity('reference', { ...dataset }) });
    }
    if (node.matches('a.member_mention') && !dropUnknown) {
      return children({ key: entity('mention', { href: node.getAttribute('href'), hash: dataset.hash }) });
    }
    if (node.matches('a[href]'))
      return children({ key: entity('link', { href: node.getAttribute('href') }) });
    if (styles[tag]) return children({ marks: [...(inline.marks ?? []), styles[tag]] });
    if (blockTypes[tag]) {
      const inside = tag === 'P' && node.parentElement.closest('blockquote, li');
      if (!inside) start(blockTypes[tag], 0, pasted || !dataset.pid ? {} : { pid: dataset.pid });
      else if (open?.text) write('\n', inline);
      if (node.innerHTML !== '<br>') children();
      if (!inside) open = undefined;
      return;
    }
    switch (tag) {
      case 'BR':
        return write('\n', inline);
      case 'HR':
        return atomic({ kind: 'rule' });
      case 'IMG':
        return picture(node);
      case 'FIGURE':
        return node.querySelector('img') && picture(node.querySelector('img'), node);
      case 'UL':
      case 'OL':
        return list(node, 0, inline);
      case 'PRE': {
        const fromClass = /language-(\S+)/.exec(node.querySelector('code')?.className ?? '')?.[1];
        start('code-block', 0, { lang: fromClass ?? (dropUnknown ? '' : node.lang) });
        open.text = node.textContent.replace(/\n$/, '');
        open = undefined;
        return;
      }
      case 'TABLE': {
        // A pasted cell keeps only its text and line breaks.
        for (const inner of pasted ? node.querySelectorAll(':is(th, td) :not(br)') : [])
          inner.replaceWith(...inner.childNodes);
        const cellsOf = (row) => [...row.cells].map((cell) => [cell.localName, cell.innerHTML]);
        return atomic({ kind: 'table', rows: [...node.rows].map(cellsOf) });
      }
      case 'NOSCRIPT':
      case 'SCRIPT':
      case 'STYLE':
        return;
      default:
        return children();
    }
  }

  visit(new DOMParser().parseFromString(html, 'text/html').body, {});
  if (blocks.length === 0) return ContentState.createFromText('');
  // The caret cannot rest in an atomic block, so there is always a text block at either end.
  if (blocks.at(-1).type === 'atomic') start('unstyled');
  if (blocks[0].type === 'atomic') blocks.unshift({ type: 'unstyled', text: '' });
  return convertFromRaw({ blocks, entityMap });
}
