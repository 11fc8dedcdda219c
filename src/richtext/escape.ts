import { oneLine } from './characters.ts';

// Left alone for legibility: an emoji code such as [捂脸], and an underscore inside a word.
const special =
  /(\[(?![xX]\])[\p{L}\d]+\](?![(:]))|[\\`*[$~]|<(?! )|%(?=%)|&(?=#?\w+;)|(?<![a-zA-Z\d])_|_(?![a-zA-Z\d])/gu;

/** For the middle of a line. */
export const escapeInline = (text: string) =>
  text.replace(special, (match, harmless?: string) => harmless ?? `\\${match}`);

/** For the text of a link or picture, which a bracket would end. `\[a=b\]` would be a formula. */
export function escapeLabel(text: string): string {
  const escaped = text.replace(/[\\`*[\]$~<_]|%(?=%)|&(?=#?\w+;)/g, '\\$&');
  return text.includes(']') ? escaped.replace(/[=^]/g, '\\$&') : escaped;
}

/** Stops the start of an escaped line from opening a block. */
export const escapeLineStart = (line: string) =>
  line
    .replace(/^(?:[>=|]|#(?=#*(?: |\\?$))|[-+](?![\p{L}\d])|:(?=-))/u, '\\$&')
    .replace(/^(\d+)([.)])(?= |\\?$)/, '$1\\$2');

/** Other people's words as one line of Markdown that shows just those words: in a heading, a link or a cell. */
export const escapeMarkdown = (text: string) =>
  escapeLineStart(escapeLabel(oneLine(text)).replace(/\||(?<= )#(?=#*$)|!$/g, '\\$&'));

/** An address or path as the target of a link. */
export function escapeTarget(address: string): string {
  const escaped = address.replace(/[\\<>]|&(?=#?\w+;)/g, '\\$&');
  return /[\s()]|^$/.test(address) ? `<${escaped}>` : escaped;
}
