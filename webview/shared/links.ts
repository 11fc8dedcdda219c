import { goTo } from './scroll.ts';

/**
 * Takes over every click on a link. A link to a place in the page scrolls there; any other goes to `follow`.
 * The event stops here, or the editor would open the link itself.
 */
export function interceptLinks(follow: (href: string, newTab: boolean) => void): void {
  function onClick(event: MouseEvent) {
    const href = event.target instanceof Element && event.target.closest('a')?.getAttribute('href');
    if (!href || event.button > 1) return;
    event.preventDefault();
    event.stopPropagation();
    if (href.startsWith('#')) goTo(document.getElementById(href.slice(1)));
    else follow(href, event.ctrlKey || event.metaKey || event.button === 1);
  }
  document.addEventListener('click', onClick, true);
  document.addEventListener('auxclick', onClick, true);
}
