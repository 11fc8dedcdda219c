import { oneLine } from './characters.ts';
import type { Data } from './tree.ts';

/** What the tree holds elsewhere, and what Zhihu works out again for each page. */
const derived =
  /^(?:pid|caption|original|actualsrc|default-watermark-src|lazy-status|draft-(?:node|type)|hovercard|za-.*|first-child|tooltip.*)$/;

/** Both HTML and typed placeholders pass through here, so only inert `data-*` attributes ever get out. */
export function toData(entries: [string, string | undefined][]): Data {
  const values = entries.map(([name, value = '']) => [name, oneLine(value)] as const);
  return Object.fromEntries(
    values.filter(
      ([name, value]) =>
        /^[a-z][a-z\d_-]*$/.test(name) &&
        !derived.test(name) &&
        value !== '' &&
        !/^(?:javascript|vbscript|command|data):/i.test(value.replaceAll(' ', '')),
    ),
  );
}

export const isKind = (name: string) => /^[a-z][a-z\d_-]*$/.test(name);

/** Special links that Zhihu marks with a class. The others have a `data-draft-type`. */
export const linkClasses = ['member_mention', 'hash_tag'];
export const videoClasses = ['video-box', 'video-link'];
