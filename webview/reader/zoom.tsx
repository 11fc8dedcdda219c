import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../src/model/language.ts';
import { IconButton } from '../shared/controls.tsx';

/** Shows a picture over the page when it is clicked, or Enter is pressed on it. */
export function Zoom() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [picture, setPicture] = useState<HTMLImageElement>();
  const [actualSize, setActualSize] = useState(false);
  const close = () => dialog.current?.close();

  useEffect(() => {
    function open(event: MouseEvent | KeyboardEvent) {
      const { target } = event;
      if (event instanceof KeyboardEvent && event.key !== 'Enter') return;
      if (!(target instanceof HTMLImageElement && target.matches('.rich img:not(a img)'))) return;
      // Or the same key press would click the dialog's first button.
      event.preventDefault();
      setActualSize(false);
      setPicture(target);
    }
    const listening = new AbortController();
    for (const type of ['click', 'keydown'] as const) document.addEventListener(type, open, listening);
    return () => listening.abort();
  }, []);
  useLayoutEffect(() => dialog.current?.showModal(), [picture]);
  if (!picture) return null;

  return (
    <dialog
      ref={dialog}
      class="zoom"
      aria-label={t('Picture', '图片')}
      onClose={() => setPicture(undefined)}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <IconButton icon="close" label={t('Close', '关闭')} onClick={close} />
      <button
        class="zoomed"
        aria-label={t('Actual size', '原始大小')}
        aria-pressed={actualSize}
        onClick={() => setActualSize(!actualSize)}
      >
        <img src={picture.src} alt={picture.alt} referrerpolicy="no-referrer" />
      </button>
    </dialog>
  );
}
