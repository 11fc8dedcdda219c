import { nest, tagOf, type Span } from '../spans.ts';
import type { Inline, Link, Picture, Reference } from '../tree.ts';
import { escapeHtml, tag } from './tag.ts';

/** What differs between the HTML that we show and the HTML that Zhihu stores. */
export interface Dialect {
  link: (link: Link, content: string) => string;
  math: (tex: string) => string;
  reference: (reference: Reference) => string;
  picture: (picture: Picture) => string;
  /** Lets a diff mark single runs. */
  wrap?: (inline: Inline, html: string) => string;
}

export function writeInlines(inlines: Inline[], dialect: Dialect): string {
  const all = (spans: Span[]) => spans.map(one).join('');

  function one(span: Span): string {
    if (span.type === 'marked') return tag(tagOf[span.mark], {}, all(span.children));
    if (span.type === 'linked') return dialect.link(span.link, all(span.children));
    return dialect.wrap?.(span, leaf(span)) ?? leaf(span);
  }

  function leaf(inline: Inline): string {
    switch (inline.type) {
      case 'text':
        return inline.code ? tag('code', {}, escapeHtml(inline.text)) : escapeHtml(inline.text);
      case 'break':
        return '<br>';
      case 'math':
        return dialect.math(inline.tex);
      case 'reference':
        return dialect.reference(inline);
      case 'picture':
        return dialect.picture(inline);
    }
  }

  return all(nest(inlines));
}
