import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../src/model/language.ts';
import { goTo } from '../shared/scroll.ts';
import type { Head } from './messages.ts';

const LANDMARKS = '.body :is(h1, h2, h3, h4), .listing';
/** From this width on, the outline stands beside the text and so can stay open. */
const roomy = matchMedia('(min-width: 1100px)');

/** A rendered formula holds its text three times over. */
function labelOf(landmark: Element) {
  if (landmark.ariaLabel) return landmark.ariaLabel;
  const copy = document.createElement('div');
  copy.append(landmark.cloneNode(true));
  for (const math of copy.querySelectorAll<HTMLElement>('.math')) math.replaceWith(math.dataset.tex ?? '');
  return copy.textContent;
}

export function Outline({ head, onClose }: { head?: Head; onClose: () => void }) {
  const panel = useRef<HTMLElement>(null);
  const [landmarks, setLandmarks] = useState<Element[]>([]);
  const [current, setCurrent] = useState<Element>();

  useEffect(() => {
    const found = [...document.querySelectorAll(LANDMARKS)];
    const follow = () => setCurrent(found.findLast((landmark) => landmark.getBoundingClientRect().top < 80));
    setLandmarks(found);
    follow();
    addEventListener('scroll', follow, { passive: true });
    return () => removeEventListener('scroll', follow);
  }, [head]);
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);

  function jump(landmark: Element) {
    goTo(landmark);
    if (!roomy.matches) onClose();
  }

  return (
    <nav
      ref={panel}
      class="outline floating"
      tabIndex={-1}
      aria-label={t('Outline', '目录')}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      {landmarks.every((landmark) => landmark.matches('.listing')) && (
        <p class="quiet">{t('This page has no headings.', '本页没有小标题。')}</p>
      )}
      {landmarks.map((landmark) => (
        <button
          class={`from-${landmark.localName}`}
          aria-current={landmark === current}
          onClick={() => jump(landmark)}
        >
          {labelOf(landmark)}
        </button>
      ))}
    </nav>
  );
}
