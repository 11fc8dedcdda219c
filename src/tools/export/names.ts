/** With the longest tag and a temporary suffix, a name stays under the usual limit of 255 bytes. */
const MAX_TITLE_BYTES = 144;
const MAX_TITLE_CHARS = 60;
const MAX_KEY_CHARS = 80;

const windowsDevice = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])\s*\./i;

/** The end of a name. It says which item the file holds, so a changed title finds the same file. */
export const tagOf = (key: string) => `(${key.replace(/[^\w.-]/g, '_').slice(0, MAX_KEY_CHARS)})`;

/** A name that Windows, macOS and Linux all accept, and that no shell takes for an option or expands in quotes. */
export function safeName(title: string, key: string): string {
  const characters = [
    ...title
      .normalize('NFC')
      .replace(/[\p{C}\s<>:"/\\|?*$`!#%]+/gu, ' ')
      .replace(/^[ .~-]+/, ''),
  ].slice(0, MAX_TITLE_CHARS);
  while (Buffer.byteLength(characters.join('')) > MAX_TITLE_BYTES) characters.pop();
  return `${characters.join('').trim()} ${tagOf(key)}`.trim().replace(windowsDevice, '_$&');
}
