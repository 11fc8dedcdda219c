import type { Token } from 'markdown-it';
import type { Phrase } from '../../model/language.ts';
import { clean, oneLine } from '../characters.ts';
import { videoClasses } from '../data.ts';
import { Flow } from '../flow.ts';
import { attribute, isElement, parseHtml } from '../html/dom.ts';
import { texOnOneLine, tidyTex } from '../tex.ts';
import { text, type Block, type Link, type Mark, type Reference, type Style } from '../tree.ts';
import { decodePercent, hasScheme, pictureUrl, safeUrl } from '../urls.ts';
import { captionIn, foreignSyntaxIn, isWrapperTag } from './habits.ts';
import { readPlaceholder } from './placeholder.ts';

export interface Reader {
  warn(line: number | undefined, message: Phrase): void;
  cite(label: string): Reference | undefined;
}

/** The only HTML tags that mean anything, with `br` and `img`. */
const marksByTag = new Map(
  Object.entries<Mark>({
    ...{ b: 'bold', strong: 'bold', i: 'italic', em: 'italic', u: 'underline' },
    ...{ s: 'strike', del: 'strike', sup: 'sup', sub: 'sub', code: 'code', kbd: 'code' },
  }),
);

const attributeOf = (token: Token, name: string) => String(token.attrGet(name) ?? '');

export const wordsOf = (tokens: Token[]): string =>
  oneLine(
    tokens
      .map((token) =>
        token.type === 'math' ? `$${token.content}$` : token.type.endsWith('break') ? ' ' : token.content,
      )
      .join(''),
  );

/** Only a tag with a partner is markup: the `<b>` in "a<b>c" is not. */
function pairedTags(tokens: Token[]): Set<Token> {
  const paired = new Set<Token>();
  const open = new Map<string, Token[]>();
  for (const token of tokens.filter(({ type }) => type === 'tag')) {
    const name = token.info.toLowerCase().replace('/', '');
    const waiting = open.get(name) ?? [];
    open.set(name, waiting);
    const partner = token.info.startsWith('/') ? waiting.pop() : void waiting.push(token);
    if (partner) paired.add(partner).add(token);
  }
  return paired;
}

/** Reads one run of inline tokens. Pictures, cards and display formulas come out as blocks between paragraphs. */
export function readInlines(tokens: Token[], firstLine: number, reader: Reader): Block[] {
  const flow = new Flow();
  const paired = pairedTags(tokens);
  const depths = new Map<Mark, number>();
  let style: Style = {};
  let line = firstLine;
  const addText = (value: string, more?: Style) =>
    flow.add({ ...text(clean(value), { ...style, ...more }), line });

  function toggle(tagName: string, opens: boolean): void {
    const mark = marksByTag.get(tagName);
    if (!mark) return;
    const depth = (depths.get(mark) ?? 0) + (opens ? 1 : -1);
    depths.set(mark, depth);
    style = { ...style, [mark]: depth > 0 };
  }

  function addPicture(address: string, alt: string, title: string): void {
    const isRemote = /^(?:https?:)?\/\//i.test(address);
    const src = isRemote
      ? pictureUrl(address)
      : clean(address.startsWith('data:') ? address : decodePercent(address));
    if (!src) {
      reader.warn(line, { en: 'A picture with no address was left out.', zh: '没有地址的图片已略去。' });
      return addText(alt);
    }
    const placeholder = readPlaceholder(title);
    const caption = placeholder ? alt : oneLine(title) || captionIn(alt);
    flow.addBlock({ type: 'picture', src, caption, data: placeholder?.data ?? {}, link: style.link, line });
  }

  /** Returns the index of the last token that it used. */
  function openLink(token: Token, index: number): number {
    const address = attributeOf(token, 'href').replace(/^www\./, 'https://www.');
    const href = hasScheme(address) || address.startsWith('//') ? safeUrl(address) : '';
    const placeholder = readPlaceholder(attributeOf(token, 'title'));
    if (!placeholder && attributeOf(token, 'title'))
      reader.warn(line, {
        en: 'Links on Zhihu have no title, so this one is left out.',
        zh: '知乎的链接没有提示文字，已略去。',
      });
    if (address && !href)
      reader.warn(line, {
        en: `The link to ${oneLine(address)} is not a web address, so only its text is kept.`,
        zh: `链接 ${oneLine(address)} 不是网址，只保留文字。`,
      });
    if (placeholder && (placeholder.kind.endsWith('card') || videoClasses.includes(placeholder.kind))) {
      let end = index;
      while (end < tokens.length && tokens[end]?.type !== 'link_close') end++;
      flow.addBlock({ type: 'card', ...placeholder, href, title: wordsOf(tokens.slice(index, end)), line });
      return end;
    }
    const link: Link | undefined = href ? { href, ...placeholder } : undefined;
    style = { ...style, link };
    if (tokens[index + 1]?.type === 'link_close') addText(href);
    return index;
  }

  function readTag(token: Token): void {
    const name = token.info.toLowerCase().replace('/', '');
    const opens = !token.info.startsWith('/');
    if (name === 'br') return flow.add({ type: 'break' });
    if (name === 'img' && opens) {
      const image = parseHtml(token.content).children.find(isElement);
      const valueOf = (key: string) => attribute(image, key);
      if (!valueOf('eeimg')) return addPicture(valueOf('src'), valueOf('alt'), '');
      return addFormula(valueOf('alt'), valueOf('eeimg') === '2' || valueOf('alt').endsWith('\\\\'));
    }
    if (paired.has(token) && marksByTag.has(name)) return toggle(name, opens);
    if (paired.has(token) && isWrapperTag(name)) {
      if (/^(?:center|div|p)$/.test(name)) flow.endParagraph();
      if (!opens) return;
      return reader.warn(line, {
        en: `Zhihu has no <${name}>, so only its content is kept.`,
        zh: `知乎不支持 <${name}>，只保留其中的内容。`,
      });
    }
    if (
      opens &&
      (paired.has(token) || token.content.includes('=') || /^(?:div|center|details|table|p|hr)$/.test(name))
    )
      reader.warn(line, {
        en: `Zhihu has no <${name}>, so the tag shows as text.`,
        zh: `知乎不支持 <${name}>，标签将显示为文字。`,
      });
    addText(token.content);
  }

  function readCitation({ info, content }: Token): void {
    const reference = reader.cite(info);
    if (reference) return flow.add({ ...style, link: undefined, ...reference, line });
    reader.warn(line, {
      en: `The note ${content} is not defined, so it shows as text.`,
      zh: `脚注 ${content} 没有定义，将显示为文字。`,
    });
    addText(content);
  }

  function addFormula(source: string, isDisplay: boolean): void {
    const tex = texOnOneLine(tidyTex(source));
    if (!tex) addText(source);
    else if (isDisplay) flow.addBlock({ type: 'formula', tex, line });
    else flow.add({ ...style, type: 'math', tex, line });
  }

  function read(token: Token): void {
    const isTex = token.type === 'math' || token.type === 'formula';
    if (token.type.endsWith('break')) {
      flow.add({ type: 'break' });
      line++;
    } else if (token.type === 'link_close') style = { ...style, link: undefined };
    else if (token.nesting !== 0) toggle(token.tag, token.nesting > 0);
    else if (token.type === 'code_inline') addText(token.content, { code: true });
    else if (isTex) addFormula(token.content, token.type === 'formula');
    else if (token.type === 'loose_image')
      addPicture(token.info.trim(), /^!\[([^[\]]*)\]/.exec(token.content)?.[1] ?? '', '');
    else if (token.type === 'image')
      addPicture(attributeOf(token, 'src'), wordsOf(token.children ?? []), attributeOf(token, 'title'));
    else if (token.type === 'tag') readTag(token);
    else if (token.type === 'citation') readCitation(token);
    else if (token.type === 'comment') reader.warn(line, commentLeftOut);
    else addText(token.content);
    if (token.type === 'text')
      for (const message of foreignSyntaxIn(token.content)) reader.warn(line, message);
    if (isTex || token.type === 'comment') line += token.content.split('\n').length - 1;
  }

  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (token?.type === 'link_open') index = openLink(token, index);
    else if (token) read(token);
  }
  return flow.finish();
}

export const commentLeftOut = { en: 'A comment was left out.', zh: '注释已略去。' };
