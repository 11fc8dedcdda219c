import { useLayoutEffect, useRef } from 'preact/hooks';
import { enhance, forget, keepFormulas } from './enhance.ts';
import './rich-text.css';

/** The HTML that each block was made from, before formulas and code were rendered into it. */
const sources = new WeakMap<Element, string>();

/** Keeps the blocks that did not change, and with them their formulas, pictures and the scroll position. */
function patch(root: HTMLElement, html: string) {
  const template = document.createElement('template');
  template.innerHTML = html;
  const spare = new Map<string | undefined, Element[]>();
  for (const block of root.children) {
    const twins = spare.get(sources.get(block)) ?? [];
    spare.set(sources.get(block), twins);
    twins.push(block);
  }
  const blocks = [...template.content.children].map(
    (block) => spare.get(block.outerHTML)?.shift() ?? (sources.set(block, block.outerHTML), block),
  );
  const stale = [...spare.values()].flat();
  keepFormulas(stale, template.content);
  for (const block of stale) {
    forget(block);
    block.remove();
  }
  let place = root.firstElementChild;
  for (const block of blocks) {
    if (block === place) place = block.nextElementSibling;
    else {
      root.insertBefore(block, place);
      enhance(block);
    }
  }
}

/** Shows the output of `toSafeHtml`, and nothing else: it is inserted as it is. */
export function RichText({ html, class: extraClass = '' }: { html: string; class?: string }) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (root.current && patch(root.current, html)), [html]);
  useLayoutEffect(() => {
    const element = root.current;
    return () => void (element && forget(element));
  }, []);
  return <div ref={root} class={`rich ${extraClass}`} lang="zh-CN" />;
}
