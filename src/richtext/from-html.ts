import { clean } from './characters.ts';
import { Flow } from './flow.ts';
import type { Context, Handler } from './html/context.ts';
import { classesOf, find, hasClass, ignoredTags, isElement, parseHtml, textOf } from './html/dom.ts';
import type { Element, Node } from './html/dom.ts';
import * as blocks from './html/read-blocks.ts';
import { isReference, isStoredVideo, readAnchor, readReference, readStoredVideo } from './html/read-links.ts';
import { isDuplicate, readFigure, readImage, readMath, readPlayer } from './html/read-media.ts';
import { checkHtmlLimit, maxPieces, maxTableCells } from './limits.ts';
import { text, type Mark, type Style, type Tree } from './tree.ts';

const readChildren: Handler = (element, context) => context.read(element.children);

const marked =
  (mark: Mark): Handler =>
  (element, context) =>
    context.read(element.children, { [mark]: true });

const containers =
  'div section article main header footer aside center details summary dl dt dd li figcaption';

const handlers = new Map(
  Object.entries<Handler>({
    p: blocks.readParagraph,
    'h1 h2 h3 h4 h5 h6': blocks.readHeading,
    blockquote: blocks.readQuote,
    'ul ol': blocks.readList,
    pre: blocks.readCode,
    table: blocks.readTable,
    [`${containers} caption address nav tr td th`]: blocks.readContainer,
    hr: (_, { flow }) => flow.addBlock({ type: 'rule' }),
    br: (_, { flow }) => flow.add({ type: 'break' }),
    a: readAnchor,
    img: readImage,
    figure: readFigure,
    'video audio iframe embed': readPlayer,
    'b strong': marked('bold'),
    'i em cite var': marked('italic'),
    'u ins': marked('underline'),
    's del strike': marked('strike'),
    'code kbd tt samp': marked('code'),
    sup: marked('sup'),
    sub: marked('sub'),
    'span noscript html body picture wbr': readChildren,
  }).flatMap(([names, handler]) => names.split(' ').map((name) => [name, handler] as const)),
);

/** Page furniture inside a rendered body. */
const ignoredClasses = new Set(['RichText-ADLinkCardContainer', 'ReferenceList-backLink', 'GifPlayer-icon']);

/** Elements that hold more than their content. */
const lossyTags = new Set(['video', 'audio', 'iframe', 'embed']);

/** Reads Zhihu's HTML: from the API, the editor, a rendered page or a comment. Unknown elements keep their content. */
export function fromHtml(html: string): Tree {
  const root = parseHtml(html);
  const unknownElements = new Set<string>();
  // A comment can be bare text, where a line end is all that breaks a line.
  const isBareText = !find(root, ({ name }) => !['a', 'span', 'img', 'b', 'i', 'em'].includes(name));
  if (isBareText) checkHtmlLimit(html.split('\n', maxPieces + 1).length, maxPieces, 'lines');
  let hasReferences = false;
  let cells = 0;
  const countCells = (more: number) => checkHtmlLimit((cells += more), maxTableCells, 'table cells');

  /** A rendered page lists the notes again, under a heading of its own. */
  const repeatsNotes = (element: Element | undefined) =>
    hasReferences && !!element && hasClass(element, 'ReferenceList');

  function handlerFor(element: Element, next: Element | undefined): Handler | undefined {
    const { name, attributes } = element;
    if (ignoredTags.has(name) || classesOf(element).some((each) => ignoredClasses.has(each)))
      return undefined;
    if (name === 'video' && hasClass(element, 'ztext-gif')) return undefined;
    if (isDuplicate(element, next) || repeatsNotes(element)) return undefined;
    if (repeatsNotes(next) && textOf(element) === '参考') return undefined;
    if ('data-tex' in attributes) return readMath;
    if (isStoredVideo(element)) return readStoredVideo;
    if (name === 'code' && 'lang' in attributes) return blocks.readCode;
    if (isReference(element)) {
      hasReferences = true;
      return readReference;
    }
    const isEmbed = 'data-draft-type' in attributes && name !== 'a' && name !== 'table';
    if (!handlers.has(name) || lossyTags.has(name) || isEmbed) unknownElements.add(clean(name));
    return handlers.get(name) ?? readChildren;
  }

  function readNodes(nodes: Node[], context: Context): void {
    nodes.forEach((node, index) => {
      if (isElement(node)) return handlerFor(node, elementAfter(nodes, index))?.(node, context);
      (isBareText ? clean(node).split('\n') : [clean(node)]).forEach((line, count) => {
        if (count > 0) context.flow.add({ type: 'break' });
        context.flow.add(text(line, context.style));
      });
    });
  }

  function contextFor(flow: Flow, style: Style): Context {
    const context: Context = {
      flow,
      style,
      countCells,
      read: (nodes, more) => readNodes(nodes, more ? contextFor(flow, { ...style, ...more }) : context),
      blocksOf(nodes) {
        const inner = new Flow();
        readNodes(nodes, contextFor(inner, style));
        return inner.finish();
      },
    };
    return context;
  }

  return {
    blocks: contextFor(new Flow(), {}).blocksOf(root.children),
    unknownElements: [...unknownElements],
  };
}

/** Whether the HTML is within the limits, for a list that must not fail for one row. */
export function isReadable(html: string): boolean {
  try {
    return Boolean(fromHtml(html));
  } catch {
    return false;
  }
}

function elementAfter(nodes: Node[], index: number): Element | undefined {
  const next = nodes[index + 1];
  const candidate = typeof next === 'string' && !next.trim() ? nodes[index + 2] : next;
  return typeof candidate === 'object' ? candidate : undefined;
}
