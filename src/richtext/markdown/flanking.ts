import { isCjk, isPunctuation } from '../characters.ts';

const isSpace = (character: string) => character === '' || /\s/.test(character);

/** Whether stars can open or close emphasis in any Markdown renderer, given the characters on their two sides. */
export const flanksEverywhere = (inside: string, outside: string) =>
  !isSpace(inside) &&
  (!isPunctuation(inside) ||
    isSpace(outside) ||
    /^(?=[^\u{10000}-\u{10ffff}])[\p{P}!-/:-@[-`{-~]/u.test(outside));

/** The same for a CJK-friendly renderer, which also takes `**注意：**这里`. */
export const flanksInCjk = (inside: string, outside: string) =>
  !isSpace(inside) &&
  (!isPunctuation(inside) || isSpace(outside) || isPunctuation(outside) || isCjk(inside) || isCjk(outside));
