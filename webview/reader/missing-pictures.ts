import { t } from '../../src/model/language.ts';

function standInFor(picture: HTMLImageElement) {
  const button = document.createElement('button');
  button.className = 'missing-picture';
  button.textContent = t('Picture not loaded. Try again', '图片未能加载，点击重试');
  function retry() {
    button.remove();
    picture.hidden = false;
    picture.setAttribute('src', picture.src);
  }
  // A made-up click would follow a link around the picture, so Refresh has an event of its own.
  for (const type of ['click', 'retry']) button.addEventListener(type, retry);
  picture.hidden = true;
  picture.after(button);
}

/** Puts a button in the place of each picture that fails, as all do when a saved copy is read offline. */
export function markMissingPictures(): void {
  document.addEventListener(
    'error',
    ({ target }) => target instanceof HTMLImageElement && target.closest('.rich') && standInFor(target),
    true,
  );
}

export function retryPictures(): void {
  for (const button of document.querySelectorAll('.missing-picture'))
    button.dispatchEvent(new Event('retry'));
}
