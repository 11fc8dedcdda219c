/** Terminal controls, direction overrides, and invisible characters that stop emphasis from closing. */
// eslint-disable-next-line no-control-regex
const unwanted = /[\0-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

export const clean = (text: string) => text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(unwanted, '');

/** Collapses white space as a browser does. Ideographic and no-break spaces stay. */
export const collapse = (text: string) => text.replace(/[ \t\n]{2,}|[\t\n]/g, ' ');

export const oneLine = (text: string) => collapse(clean(text)).trim();

export const isCjk = (character: string) =>
  /[\p{scx=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3001-\u303f\uff01-\uffee]/u.test(character);

export const isPunctuation = (character: string) => /[\p{P}\p{S}]/u.test(character);

export const firstCharacter = (text: string) => [...text.slice(0, 2)][0] ?? '';

export const lastCharacter = (text: string) => [...text.slice(-2)].at(-1) ?? '';

/** How many characters at the end match. A pattern anchored with `$` would take quadratic time. */
export function trailingLength(text: string, pattern: RegExp): number {
  let start = text.length;
  while (start > 0 && pattern.test(text.charAt(start - 1))) start--;
  return text.length - start;
}

/** Code keeps its indentation, but not the empty lines around it. */
export const trimLines = (text: string) =>
  text.slice(0, text.length - trailingLength(text, /\n/)).replace(/^\n+/, '');
