import { Parser } from 'htmlparser2';
import { clean, oneLine } from '../characters.ts';
import {
  checkHtmlLimit,
  maxHtmlDepth,
  maxHtmlIndent,
  maxHtmlLength,
  maxHtmlText,
  maxPieces,
} from '../limits.ts';

export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Node[];
}
export type Node = Element | string;

const indents = ({ name }: Element) => name === 'blockquote' || name === 'ul' || name === 'ol';

export function parseHtml(html: string): Element {
  checkHtmlLimit(html.length, maxHtmlLength, 'characters of HTML');
  const root: Element = { name: 'body', attributes: {}, children: [] };
  const open = [root];
  let [elements, characters] = [0, 0];
  new Parser({
    onopentag(name, attributes) {
      const element = { name, attributes, children: [] };
      open.at(-1)?.children.push(element);
      checkHtmlLimit(++elements, maxPieces, 'elements');
      if (indents(element))
        checkHtmlLimit(open.filter(indents).length + 1, maxHtmlIndent, 'levels of quotes and lists');
      checkHtmlLimit(open.push(element) - 1, maxHtmlDepth, 'levels of nesting');
    },
    onattribute(name, value) {
      // A picture's own bytes may be in `src`, and are never read.
      if (name !== 'src') checkHtmlLimit(value.length, maxHtmlText, 'characters in one attribute');
    },
    ontext(text) {
      const { name, children } = open.at(-1) ?? root;
      if (!ignoredTags.has(name)) checkHtmlLimit((characters += text.length), maxHtmlText, 'characters');
      const last = children.at(-1);
      if (typeof last === 'string') children[children.length - 1] = last + text;
      else children.push(text);
    },
    onclosetag() {
      if (open.length > 1) open.pop();
    },
  }).end(html);
  return root;
}

export const isElement = (node: Node) => typeof node !== 'string';

export const classesOf = (element: Element) => element.attributes['class']?.split(/\s+/) ?? [];

export const hasClass = (element: Element, name: string) => classesOf(element).includes(name);

/** The first of these attributes that is not empty. */
export const attribute = (element: Element | undefined, ...names: string[]) =>
  names.map((name) => oneLine(element?.attributes[name] ?? '')).find(Boolean) ?? '';

export function find(element: Element, test: (element: Element) => boolean): Element | undefined {
  for (const child of element.children) {
    if (!isElement(child)) continue;
    const found = test(child) ? child : find(child, test);
    if (found) return found;
  }
  return undefined;
}

/** Elements that hold no part of the text. */
export const ignoredTags = new Set(
  'script style svg head title template button input select textarea meta link source track col colgroup'.split(
    ' ',
  ),
);

export function textOf(node: Node | undefined): string {
  if (node === undefined || !isElement(node)) return clean(node ?? '');
  if (ignoredTags.has(node.name)) return '';
  return node.name === 'br' ? '\n' : node.children.map(textOf).join('');
}
