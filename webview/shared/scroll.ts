/** Clears a sticky toolbar. */
export const TOP_MARGIN = 52;

let latest: Element | Range | undefined;

/**
 * Scrolls until `target` is `top` pixels below the top of the page. Blocks take their real size over the first
 * frames in which they are near the viewport, so it corrects itself. `scrollIntoView` would also shift the editor.
 */
export function scrollUntil(target: Element | Range, top: number): void {
  latest = target;
  function align(framesLeft: number) {
    const box = target.getClientRects()[0];
    if (!box || latest !== target) return;
    scrollBy(0, box.top - top);
    if (framesLeft > 0) requestAnimationFrame(() => align(framesLeft - 1));
  }
  align(4);
}

/** Scrolls to an element and takes the keyboard and screen reader along. */
export function goTo(element: Element | null): void {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  scrollUntil(element, TOP_MARGIN);
  element.focus({ preventScroll: true });
}
