import { saveState } from '../shared/host.ts';
import { scrollUntil } from '../shared/scroll.ts';
import type { Frame, Position, Saved } from './messages.ts';
import { send } from './state.ts';

const REPORT_DELAY_MS = 100;
const areas = { body: '.body > *', list: '.rows > *' };

const blocksOf = (area: Position['area']) => [...document.querySelectorAll(areas[area])];

let frame: Frame | undefined;
/** Where to go once that block is on the page. */
let wanted: Position | null = null;
let timer: number | undefined;

/** The last block that starts above the viewport; while only the title is there, the first block. */
function measure(): Position | null {
  if (scrollY === 0) return null;
  const passed = (block: Element) =>
    block.getClientRects().length > 0 && block.getBoundingClientRect().top <= 0;
  const area = blocksOf('list').slice(0, 1).some(passed) || blocksOf('body').length === 0 ? 'list' : 'body';
  const blocks = blocksOf(area);
  const index = Math.max(0, blocks.findLastIndex(passed));
  return { area, index, offset: -(blocks[index]?.getBoundingClientRect().top ?? 0) };
}

export function blockAtTop(): Element | undefined {
  const position = measure();
  return position ? blocksOf(position.area)[position.index] : undefined;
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
  scrollUntil(block, -offset);
}

/** Runs `change`, which replaces or resizes the text, and keeps the block that was at the top where it was. */
export function holdPosition(change: () => void): void {
  const position = measure();
  const block = position && blocksOf(position.area)[position.index];
  change();
  if (block?.isConnected && position) scrollUntil(block, -position.offset);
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
