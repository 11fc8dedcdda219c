import { trailingLength } from '../characters.ts';
import type { Inline } from '../tree.ts';

const address = /(?<![a-z\d/@.])(?:https?:\/\/|www\.)[a-z\d][\w.~:/?#@!$&*+,;=%-]*/gi;

/**
 * Makes a link of each address that was typed as text. Most renderers do that themselves,
 * and then take all up to the next space into it: Chinese words, stars, or the backslash of a line break.
 */
export function linkTypedAddresses(run: Inline): Inline[] {
  if (run.type !== 'text' || run.link || run.code) return [run];
  const runs: Inline[] = [];
  let end = 0;
  for (const { 0: found, index } of run.text.matchAll(address)) {
    const text = found.slice(0, found.length - trailingLength(found, /[.,:;!?*]/));
    const href = /^www/i.test(text) ? `http://${text}` : text;
    runs.push({ ...run, text: run.text.slice(end, index) }, { ...run, text, link: { href } });
    end = index + text.length;
  }
  if (end === 0) return [run];
  runs.push({ ...run, text: run.text.slice(end) });
  return runs.filter((each) => each.type !== 'text' || each.text);
}
