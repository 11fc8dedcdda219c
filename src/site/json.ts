import { isSafeNumber, parse } from 'lossless-json';

/** Zhihu sends 19-digit ids as bare numbers. Those become strings, where JSON.parse would round them. */
export function parseJson(text: string): unknown {
  return parse(text, undefined, {
    parseNumber: (digits) => (/^-?\d+$/.test(digits) && !isSafeNumber(digits) ? digits : Number(digits)),
    onDuplicateKey: ({ newValue }) => newValue,
  });
}
