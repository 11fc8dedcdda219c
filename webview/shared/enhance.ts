import { t } from '../../src/model/language.ts';
import { icons } from './icons.ts';

const RENDERED_LATE = '.math:not(:has(.katex)), pre > code[class*="language-"]';
const SLICE_MS = 8;
const COPIED_MARK_MS = 1500;

const partsOf = (block: Element, selector: string) =>
  [block, ...block.querySelectorAll(selector)].filter((part) => part.matches(selector));

/** Blocks whose formulas or code are still plain. */
const waiting = new Set<Element>();
let sliceEnd = 0;
let idleIsBooked = false;

async function nextSlice() {
  await new Promise((resolve) => setTimeout(resolve));
  sliceEnd = performance.now() + SLICE_MS;
}

function stopWaiting(block: Element): boolean {
  nearViewport.unobserve(block);
  return waiting.delete(block);
}

async function render(block: Element) {
  if (!stopWaiting(block)) return;
  for (const part of partsOf(block, RENDERED_LATE).filter((part) => part instanceof HTMLElement)) {
    if (part.matches('.math')) (await import('./math.ts')).renderMath(part);
    else (await import('./highlight.ts')).highlight(part);
    // One block can hold hundreds of formulas.
    if (performance.now() > sliceEnd) await nextSlice();
  }
}

/** The rest is rendered in idle time, for screen readers and so that scrolling finds the work done. */
function renderWhenIdle() {
  if (idleIsBooked || waiting.size === 0) return;
  idleIsBooked = true;
  async function work(deadline: IdleDeadline) {
    for (const block of waiting) {
      await render(block);
      if (deadline.timeRemaining() === 0) break;
    }
    idleIsBooked = false;
    renderWhenIdle();
  }
  requestIdleCallback((deadline) => void work(deadline));
}

/** Watches whole blocks: what is inside a block that the browser skips has no position. */
const nearViewport = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) void render(target);
    renderWhenIdle();
  },
  // In a frame, the margin applies only when the root is named.
  { root: document, rootMargin: '150% 0px' },
);

function addCopyButton(pre: Element) {
  const button = document.createElement('button');
  button.className = 'icon-button copy-code';
  const show = (icon: string, label: string) => {
    button.innerHTML = icon;
    button.title = button.ariaLabel = label;
  };
  const reset = () => show(icons.copy, t('Copy code', '复制代码'));
  async function copy() {
    await navigator.clipboard.writeText(pre.querySelector('code')?.textContent ?? '');
    show(icons.check, t('Copied', '已复制'));
    setTimeout(reset, COPIED_MARK_MS);
  }
  button.onclick = () => void copy();
  reset();
  pre.append(button);
}

/** Gives a new block its copy buttons now, and its formulas and colours after the text has shown. */
export function enhance(block: Element): void {
  partsOf(block, 'pre:not(:has(> .copy-code))').forEach(addCopyButton);
  // So that the keyboard can reach a picture to zoom it.
  for (const picture of partsOf(block, 'img:not(a img)')) {
    picture.setAttribute('tabindex', '0');
    if (!picture.getAttribute('alt')) picture.ariaLabel = t('Picture', '图片');
  }
  if (partsOf(block, RENDERED_LATE).length === 0) return;
  waiting.add(block);
  nearViewport.observe(block);
}

/** Lets go of a block, or of all the blocks in an element. */
export function forget(element: Element): void {
  [element, ...element.children].forEach(stopWaiting);
}

/** Copies what is already typeset into the blocks that take over, so that it never shows as source again. */
export function keepFormulas(stale: Element[], fresh: DocumentFragment): void {
  const nameOf = (math: Element) => `${math.className} ${math.getAttribute('data-tex')}`;
  const typeset = new Map(
    stale.flatMap((block) => partsOf(block, '.math:has(.katex)')).map((math) => [nameOf(math), math]),
  );
  for (const math of fresh.querySelectorAll('.math')) {
    const twin = typeset.get(nameOf(math));
    if (twin) math.replaceChildren(...twin.cloneNode(true).childNodes);
  }
}
