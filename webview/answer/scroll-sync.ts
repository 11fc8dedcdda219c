import { interpolate, type Mark } from './interpolate.ts';
import { send } from './send.ts';

let lines: number[] = [];
/** Only a scroll that the person began here is reported, so that following the editor has no echo. */
let personScrolls = false;

export const setLines = (next: number[]) => void (lines = next);

const blocks = () => [...document.querySelectorAll('.preview [data-line]')];
const heightOf = (selector: string) => document.querySelector(selector)?.clientHeight ?? 0;

function marks(): Mark[] {
  const offset = scrollY - heightOf('.bar');
  const found = blocks().flatMap((block, index) => {
    const line = lines[index];
    return line === undefined ? [] : [{ line, top: block.getBoundingClientRect().top + offset }];
  });
  return [{ line: 1, top: 0 }, ...found];
}

/** Puts the editor's top line at the top. */
export function follow(line: number): void {
  personScrolls = false;
  scrollTo(0, interpolate(marks(), 'line', line));
}

/** The two sides differ in height, so the block being typed in may be out of sight even when their tops agree. */
export function keepInView(line: number): void {
  personScrolls = false;
  const box = blocks()[lines.findLastIndex((start) => start <= line)]?.getBoundingClientRect();
  if (!box) return;
  const [top, bottom] = [heightOf('.bar'), innerHeight - heightOf('footer') - 16];
  if (box.bottom < top) scrollBy(0, box.top - top);
  else if (box.bottom > bottom) scrollBy(0, Math.max(0, Math.min(box.bottom - bottom, box.top - top)));
}

for (const type of ['wheel', 'mousedown', 'touchstart', 'keydown'])
  addEventListener(type, () => (personScrolls = true), { passive: true, capture: true });

addEventListener('scroll', () => {
  if (personScrolls && lines.length > 0)
    send({ type: 'scrolled', line: interpolate(marks(), 'top', scrollY) });
});
