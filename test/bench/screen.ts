import { eventually, startEditor } from '../support/editor.ts';
import { rest } from './measure.ts';

/** Runs in a webview's outer frame, and watches the page inside. Polling from outside would add its own delay. */
const WATCH = `
window.shownAt = {};
const observer = new MutationObserver((changes) => {
  const nodes = changes.flatMap((change) => (change.type === 'childList' ? [...change.addedNodes] : [change.target]));
  const marks = nodes.flatMap((node) => node.textContent?.match(/mark\\d+end/g) ?? []);
  if (marks.length) requestAnimationFrame(() => setTimeout(() => marks.forEach((mark) => (shownAt[mark] ??= Date.now()))));
});
const watch = ({ target }) =>
  target.contentDocument && observer.observe(target.contentDocument, { childList: true, characterData: true, subtree: true });
document.addEventListener('load', watch, true);
setInterval(() => document.querySelectorAll('iframe').forEach((target) => watch({ target })), 20);`;

/** The gap between frames while scrolling to the end: the 95th percentile and the worst. */
export const SCROLL = `(async (step) => {
  const gaps = [];
  for (let last = await new Promise(requestAnimationFrame); gaps.length < 240; ) {
    step();
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  gaps.sort((a, b) => a - b);
  return Math.round(gaps[228]) + ' ms a frame (worst ' + Math.round(gaps[239]) + ')';
})`;

/** A real editor, with the means to time a key press until a mark is drawn in a webview. */
export async function withEditor(site, work, options = {}) {
  const editor = await startEditor(site, options);
  const { page } = editor;
  await page.context().addInitScript(WATCH);
  await page.evaluate(`addEventListener('keydown', () => (window.pressedAt = Date.now()), true)`);

  async function untilShown(mark) {
    const shownAt = await eventually(async () => {
      await page.waitForTimeout(900);
      for (const frame of page.frames().filter((frame) => frame.parentFrame())) {
        const at = await frame.evaluate(`window.shownAt?.${mark}`);
        if (at) return at;
      }
      throw new Error(`${mark} is not on screen`);
    });
    return shownAt - (await page.evaluate('window.pressedAt'));
  }

  /** From Enter in "Zhihu: Open URL" to the item's text. `requests` is what the step before may have sent. */
  async function open({ url, mark }, requests = 1) {
    await editor.command('Zhihu: Open URL');
    await rest(requests);
    await editor.answer(url, 'Open a Zhihu link');
    return mark && untilShown(mark);
  }

  try {
    await page.locator('.statusbar-item[id^="zhihu"]').first().waitFor();
    return await work({ ...editor, untilShown, open });
  } finally {
    await editor.close();
  }
}
