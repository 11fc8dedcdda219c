import { clean, collapse, trailingLength } from './characters.ts';

/** Without blank lines, or closing backslashes: those only mark the older form of display formula. */
export function tidyTex(raw: string): string {
  const tex = clean(raw)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
  return tex.slice(0, tex.length - trailingLength(tex, /[\\\s]/));
}

/** A comment goes with its line end, or it would swallow the lines after it. */
export function texOnOneLine(tex: string): string {
  const lines = tex.split('\n');
  const withoutComment = (line: string) => line.replace(/(\\.)|%.*/g, '$1');
  return tidyTex(collapse(lines.length > 1 ? lines.map(withoutComment).join(' ') : tex));
}

/** TeX that no dollar sign cuts short, and that is no link or tag where formulas are not understood. */
export function inertTex(tex: string): string {
  let left = tex.replace(/\\./gs, '').split('$').length - 1;
  let open = false;
  const withoutDollars = tex.replace(/\\.|[$`]/gs, (match) => {
    if (match === '`') return '\\char96 ';
    if (match !== '$') return match;
    if (left-- === 1 && !open) return '\\$';
    open = !open;
    return open ? '\\(' : '\\)';
  });
  return withoutDollars.replace(
    /<(?=[a-z][a-z\d+.-]+[\s:>/]|a\s+href)|\](?=[(:]\s*<?[\w+.-]*\\?[:&])/gi,
    '$& ',
  );
}
