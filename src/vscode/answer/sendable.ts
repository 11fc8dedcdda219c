import { t } from '../../model/language.ts';
import { pictureNodesOf } from '../../richtext/pictures.ts';
import { countChars } from '../../richtext/to-text.ts';
import { isBlank, type Tree } from '../../richtext/tree.ts';
import { MAX_CHARS } from '../../service/writing/limits.ts';
import { FileFault } from './file-fault.ts';
import type { Pictures } from './pictures.ts';

/** The everyday refusals, in the person's language. `prepareText` words them for agents, in English. */
export async function checkSendable(tree: Tree, pictures: Pictures): Promise<void> {
  if (tree.blocks.every(isBlank)) throw new FileFault(t('The text is empty.', '内容为空。'));
  const limit = MAX_CHARS.toLocaleString('en');
  if (countChars(tree) > MAX_CHARS)
    throw new FileFault(t(`The text has more than ${limit} characters.`, `内容超过 ${limit} 字。`));
  await pictures.refresh(tree);
  const { src, line } = pictureNodesOf(tree).find((node) => pictures.isMissing(node.src)) ?? {};
  if (src)
    throw new FileFault(
      t(`The picture ${src} (line ${line}) was not found.`, `找不到图片 ${src}（第 ${line} 行）。`),
    );
}
