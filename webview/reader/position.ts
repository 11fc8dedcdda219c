import { saveState } from '../shared/host.ts';
import type { Frame, Position, Saved } from './messages.ts';
import { send } from './state.ts';

const REPORT_DELAY_MS = 100;
const areas = { body: '.body > *', list: '.rows > *' };

const blocksOf = (area: Position['area']) => [...document.querySelectorAll(areas[area])];

let frame: Frame | undefined;
/** Where to go once that block is on the page. */
let wanted: Position | null = null;
let timer: number | undefined;

/** The last block that starts above the viewport. */
function measure(): Position | null {
  for (const area of ['list', 'body'] as const) {
    const tops = blocksOf(area).map((block) => block.getBoundingClientRect().top);
    const index = tops.findLastIndex((top) => top <= 0);
    if (index >= 0) return { area, index, offset: -(tops[index] ?? 0) };
  }
  return scrollY > 0
    ? { area: 'body', index: 0, offset: -(blocksOf('body')[0]?.getBoundingClientRect().top ?? 0) }
    : null;
}

function save(position: Position | null) {
  if (!frame) return;
  const { url, choice, pinned } = frame;
  saveState({ url, choice, pinned, position } satisfies Saved);
}

function report() {
  clearTimeout(timer);
  timer = undefined;
  // A hidden tab has no layout to measure.
  if (!frame || wanted || innerHeight === 0) return;
  const position = measure();
  save(position);
  send({ type: 'scrolled', visit: frame.visit, position });
}

function restore({ area, index, offset }: Position) {
  const blocks = blocksOf(area);
  const block = blocks[index] ?? blocks.at(-1);
  if (!block) return;
  wanted = null;
  const visit = frame?.visit;
  // Blocks take their real size over the first frames in which they are near the viewport.
  const align = (framesLeft: number) => {
    if (frame?.visit !== visit) return;
    scrollBy(0, block.getBoundingClientRect().top + offset);
    if (framesLeft > 0) requestAnimationFrame(() => align(framesLeft - 1));
  };
  align(3);
}

/** Call after each render: starts a new visit where it was left, and records where the person is. */
export function keepPosition(current: Frame): void {
  if (current.visit !== frame?.visit) {
    wanted = current.position;
    scrollTo(0, 0);
  }
  frame = current;
  save(current.position);
  if (wanted) restore(wanted);
}

addEventListener('scroll', () => (timer ??= window.setTimeout(report, REPORT_DELAY_MS)), { passive: true });
for (const input of ['wheel', 'keydown', 'click'])
  addEventListener(
    input,
    () => {
      // The person has taken over. A click or key may also leave the page, so the host must know now.
      wanted = null;
      if (timer !== undefined && input !== 'wheel') report();
    },
    { capture: true, passive: true },
  );
