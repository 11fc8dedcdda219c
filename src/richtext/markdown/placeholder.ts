import { isKind, toData } from '../data.ts';
import type { Data } from '../tree.ts';
import { decodePercent } from '../urls.ts';

/**
 * What Markdown cannot hold rides in the title of an ordinary link or picture, so other tools still show the file:
 * `[@name](https://… "zhihu:member_mention hash=1f")`.
 */
interface Placeholder {
  kind: string;
  data: Data;
}

const prefix = 'zhihu:';

/** The title, with its quotes and the space before them. */
export function writePlaceholder({ kind, data }: Placeholder): string {
  const encode = (value: string) => value.replace(/[\s"%\\|`$<]|&(?=#?\w+;)/g, encodeURIComponent);
  const fields = Object.entries(data).map(([name, value]) => ` ${name}=${encode(value)}`);
  return ` "${prefix}${kind}${fields.join('')}"`;
}

export function readPlaceholder(title: string): Placeholder | undefined {
  if (!title.startsWith(prefix)) return undefined;
  const [kind = '', ...fields] = title.slice(prefix.length).split(/\s+/);
  const entries = fields.map((field): [string, string] => {
    const [name = '', ...value] = field.split('=');
    return [name, decodePercent(value.join('='))];
  });
  return isKind(kind) ? { kind, data: toData(entries) } : undefined;
}
