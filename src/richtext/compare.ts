import type { Phrase } from '../model/language.ts';
import { align } from './align.ts';
import { blockKey, pictureId, withoutSpacing } from './fingerprint.ts';
import { excerpt, missingFeatures } from './names.ts';
import { pictureNodesOf } from './pictures.ts';
import { toText } from './to-text.ts';
import type { Block, Picture, Tree } from './tree.ts';

/** What Zhihu stored differently from what was meant. Rehosted pictures, link wrappers and blank lines do not count. */
export function differences(meant: Tree, stored: Tree): Phrase[] {
  const stretches = align(withoutSpacing(meant.blocks), withoutSpacing(stored.blocks), (block) =>
    blockKey(block, () => ''),
  );
  const found = stretches.filter(({ same }) => !same).flatMap(({ before, after }) => describe(before, after));
  const [mine, theirs] = [pictureNodesOf(meant), pictureNodesOf(stored)];
  if (mine.length !== theirs.length) return found;
  const swapped = mine.flatMap((picture, index) =>
    isSamePicture(picture, theirs[index] ?? picture)
      ? []
      : {
          en: `Picture ${index + 1} is not the one that was meant.`,
          zh: `第 ${index + 1} 张图片与原稿不同。`,
        },
  );
  return found.concat(swapped);
}

/** With and without its watermark, a picture has two names. */
const idsOf = ({ src, data }: Picture) =>
  [src, data['original-src'], data['watermark-src']]
    .flatMap((address) => (address && pictureId(address) !== address ? pictureId(address) : []))
    .concat(data['original-token'] ?? []);

/** The size of the picture that Zhihu puts in place of one that it could not import. */
const isFailureSized = ({ data }: Picture) => data['rawwidth'] === '240' && data['rawheight'] === '120';

function isSamePicture(meant: Picture, stored: Picture): boolean {
  const [mine, theirs] = [idsOf(meant), idsOf(stored)];
  if (mine.length > 0 && theirs.length > 0) return mine.some((id) => theirs.includes(id));
  return meant.src === stored.src || !isFailureSized(stored) || isFailureSized(meant);
}

function describe(meant: Block[], stored: Block[]): Phrase[] {
  const missing = missingFeatures(meant, stored);
  if (missing.length > 0)
    return missing.map(({ en, zh }) => ({ en: `The ${en} is missing.`, zh: `缺少${zh}。` }));
  const [mine, theirs] = [toText({ blocks: meant }), toText({ blocks: stored })];
  if (mine === theirs)
    return [{ en: `The formatting of “${excerpt(mine)}” changed.`, zh: `“${excerpt(mine)}”的格式有变化。` }];
  let common = 0;
  while (mine[common] === theirs[common]) common++;
  const [was, now] = [mine, theirs].map((words) => excerpt(words.slice(Math.max(0, common - 10))));
  if (!theirs) return [{ en: `“${was}” is missing.`, zh: `缺少“${was}”。` }];
  if (!mine) return [{ en: `“${now}” was added.`, zh: `多出了“${now}”。` }];
  return [{ en: `“${was}” became “${now}”.`, zh: `“${was}”变成了“${now}”。` }];
}
