import type { Selection } from './messages.ts';

const elementOf = (node: Node) => (node instanceof Element ? node : node.parentElement);

/** The selected passage as HTML in Zhihu's form, so that the host converts it like any body. */
export function currentSelection(): Selection | null {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0).cloneRange();
  const first = elementOf(range.startContainer);
  // Half a formula means nothing.
  const [firstMath, lastMath] = [first, elementOf(range.endContainer)].map((end) => end?.closest('.math'));
  if (firstMath) range.setStartBefore(firstMath);
  if (lastMath) range.setEndAfter(lastMath);

  const passage = document.createElement('div');
  const inCode = elementOf(range.commonAncestorContainer)?.closest('pre');
  (inCode ? passage.appendChild(document.createElement('pre')) : passage).append(range.cloneContents());
  for (const control of passage.querySelectorAll(
    'button, vscode-button, .avatar, .footnote-ref, .card-detail',
  ))
    control.remove();
  for (const math of passage.querySelectorAll('.math')) {
    if (math.matches('.math-display')) math.setAttribute('data-eeimg', '2');
    math.replaceChildren();
  }
  return {
    html: passage.innerHTML,
    speaker: first?.closest<HTMLElement>('[data-speaker]')?.dataset.speaker ?? null,
  };
}
