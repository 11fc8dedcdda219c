import { type Creator, type Options, parse } from '@retorquere/bibtex-parser';
import { oneLine } from '../../model/text.ts';

/** Titles keep the case that they were written in, and an unknown command leaves its argument. */
export const asWritten: Options = {
  english: false,
  sentenceCase: false,
  caseProtection: false,
  unsupported: 'ignore',
};

const MAX_TEX_CHARS = 10_000;
const MAX_NESTING = 30;

/** Where the group that opens at `from` ends: just past its closing brace. */
export function groupEnd(text: string, from: number): number | undefined {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '{') depth++;
    else if (text[at] === '}' && --depth === 0) return at + 1;
  }
  return undefined;
}

/** The parser takes seconds over a few hundred levels. */
export function isTooDeep(tex: string): boolean {
  let depth = 0;
  return (tex.match(/[{}]/g) ?? []).some((brace) => (depth += brace === '{' ? 1 : -1) > MAX_NESTING);
}

/** Drops the tags with which the parser marks italics and the like, and makes `\"{\i}` one character. */
const tidy = (text: string) =>
  oneLine(text.replace(/<\/?(?:i|b|em|sub|sup|span|code|a|p|br|ul|li|h\d|blockquote)(?: [^<>]*)?>/g, ''))
    .replace(/ı(?=\p{M})/gu, 'i')
    .normalize();

/** Exporters leave these bare, and mean them literally. TeX would read a comment, `¡` and `¿`. */
const literals: Record<string, string> = { '%': '\\%', '<': '\uE000', '>': '\uE001' };

function converted(tex: string): string | undefined {
  if (tex.length > MAX_TEX_CHARS || isTooDeep(tex)) return undefined;
  const { entries, errors } = parse(`@misc{key,title={${tex}}}`, asWritten);
  return errors.length ? undefined : entries[0]?.fields.title;
}

/** A line of TeX as plain text: accents, dashes and simple formulas become Unicode. */
export function texToText(tex: string): string {
  const safe = tex
    .replace(/\\[^]|[%<>]/g, (found) => literals[found] ?? found)
    .replace(/\\(La)?TeX(?![a-z])/g, '{$1TeX}');
  const text = converted(safe) ?? safe.replace(/\\[a-z]+|[\\{}$]/gi, '');
  return tidy(text).replaceAll('\uE000', '<').replaceAll('\uE001', '>');
}

export function creatorName({ name, firstName, prefix, lastName, suffix }: Creator): string {
  const hanzi = /^\p{sc=Han}+$/u.test(`${lastName}${firstName}`);
  const parts = hanzi ? [`${lastName}${firstName}`] : [firstName, prefix, lastName, suffix];
  const whole = tidy(name ?? parts.filter(Boolean).join(' '));
  return whole === 'others' ? 'et al.' : whole;
}
