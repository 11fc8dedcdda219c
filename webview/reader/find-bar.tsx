// The editor's own find widget differs between desktop and browser, and gives no count.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../src/model/language.ts';
import { IconButton } from '../shared/controls.tsx';
import { scrollUntil, TOP_MARGIN } from '../shared/scroll.ts';
import { useCommand } from './commands.ts';
import { findRanges, MAX_MATCHES } from './find.ts';
import { blockAtTop } from './position.ts';

const SEARCH_AGAIN_MS = 200;

function search(query: string) {
  const page = document.querySelector('main');
  return page && query ? findRanges(page, query) : [];
}

/** Leaves the page still when the match can be seen, clear of the toolbar and this bar. */
function reveal(range: Range | undefined) {
  if (!range) return;
  const { top, bottom } = range.getBoundingClientRect();
  if (top < 2 * TOP_MARGIN || bottom > innerHeight) scrollUntil(range, innerHeight / 2);
}

/** A search starts where the person is reading, and goes round to the top. */
function firstFromHere(ranges: Range[]) {
  const block = blockAtTop();
  return Math.max(0, block ? ranges.findIndex((range) => range.comparePoint(block, 0) <= 0) : 0);
}

/** The matches for `query`, kept up to date as comments load and formulas render. */
function useMatches(query: string) {
  const [found, setFound] = useState<{ ranges: Range[]; index: number }>({ ranges: [], index: 0 });

  useEffect(() => {
    const ranges = search(query);
    const index = firstFromHere(ranges);
    setFound({ ranges, index });
    reveal(ranges[index]);
    if (!query) return;
    let timer: number | undefined;
    const searchAgain = () => setFound(({ index }) => ({ ranges: search(query), index }));
    const observer = new MutationObserver((changes) => {
      if (changes.every(({ target }) => target instanceof Element && target.closest('.toolbar'))) return;
      clearTimeout(timer);
      timer = window.setTimeout(searchAgain, SEARCH_AGAIN_MS);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [query]);

  const { ranges } = found;
  const index = Math.min(found.index, ranges.length - 1);
  useEffect(() => {
    CSS.highlights.set('match', new Highlight(...ranges));
    CSS.highlights.set('current-match', new Highlight(...ranges.slice(index, index + 1)));
    return () => CSS.highlights.clear();
  }, [found]);

  function step(by: number) {
    if (ranges.length === 0) return;
    const next = (index + by + ranges.length) % ranges.length;
    setFound({ ranges, index: next });
    reveal(ranges[next]);
  }
  return { count: ranges.length, index, step };
}

export function FindBar() {
  const input = useRef<HTMLInputElement>(null);
  /** Counts the requests to find, so that each one takes the focus. 0 is closed. */
  const [opened, setOpened] = useState(0);
  const [query, setQuery] = useState('');
  const { count, index, step } = useMatches(opened ? query : '');

  useCommand('find', () => setOpened(opened + 1));
  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.select();
  }, [opened]);
  if (!opened) return null;

  function onKeyDown({ key, shiftKey, isComposing, target }: KeyboardEvent) {
    // An input method uses both keys itself.
    if (isComposing) return;
    if (key === 'Enter' && target === input.current) step(shiftKey ? -1 : 1);
    if (key === 'Escape') setOpened(0);
  }
  const tally =
    count > 0 ? `${index + 1} / ${count}${count === MAX_MATCHES ? '+' : ''}` : t('No results', '无结果');

  return (
    <div
      class="find floating"
      role="search"
      onKeyDown={onKeyDown}
      data-vscode-context='{"preventDefaultContextMenuItems": false}'
    >
      <input
        ref={input}
        aria-label={t('Find', '查找')}
        placeholder={t('Find', '查找')}
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <span class="tally" role="status">
        {query && tally}
      </span>
      <IconButton icon="arrowUp" label={t('Previous match', '上一个匹配项')} onClick={() => step(-1)} />
      <IconButton icon="arrowDown" label={t('Next match', '下一个匹配项')} onClick={() => step(1)} />
      <IconButton icon="close" label={t('Close', '关闭')} onClick={() => setOpened(0)} />
    </div>
  );
}
