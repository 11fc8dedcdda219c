import { ZhihuError } from '../../model/error.ts';
import { plainEquivalent } from '../../richtext/plain.ts';
import { joinTrees, paragraph, type Tree } from '../../richtext/tree.ts';
import type { Change, Written } from '../api/writing.ts';
import type { Held } from './held.ts';
import { checkLength, localPicturesOf, readSource } from './limits.ts';
import { digest, pictureLabel, targetsOf, wordsOf } from './texts.ts';

export interface LocalPicture {
  name: string;
  hash: string;
  type: string;
  base64: string;
}

/** A request, checked as far as it can be without Zhihu. */
export interface Plan extends Change {
  outcome: Written['outcome'];
  /** The same for every repeat of this request. */
  key: string;
  appends: boolean;
  /** The caller's text. Its local pictures still have their paths. */
  tree: Tree;
  pictures: Map<string, LocalPicture>;
}

export function makePlan(change: Change, outcome: Written['outcome']): Plan {
  const { link, text, plain, disclaimer } = change;
  if (outcome !== 'draft' && link.type !== (outcome === 'edited' ? 'answer' : 'question')) {
    throw new ZhihuError(
      'INVALID_URL',
      'A new answer needs a link to a question, and an edit a link to an answer.',
    );
  }
  const { tree } = readSource(text);
  const pictures = new Map(
    localPicturesOf(tree).map((src): [string, LocalPicture] => {
      const name = pictureLabel(src);
      const given = text.pictures.find((picture) => picture.src === src);
      if (!given) throw new ZhihuError('INVALID_PARAM', `${name} was not sent with the text.`);
      return [src, { name, hash: digest(given.base64), type: given.type, base64: given.base64 }];
    }),
  );
  const appends = link.type === 'answer' && change.mode === 'append';
  const hashes = [...pictures.values()].map(({ hash }) => hash);
  // A retry is seldom the same to the byte, and an append that is not known again would be made twice.
  const what = appends
    ? [wordsOf(tree), targetsOf(tree), outcome === 'draft' && [text.source, plain, disclaimer]]
    : [text.format, text.source, plain, disclaimer];
  const key = digest(JSON.stringify([outcome, link.id, appends, hashes, what]));
  return { ...change, outcome, key, appends, pictures, tree: plain ? plainEquivalent(tree) : tree };
}

/** What an append adds. The editor would run two lists, quotes or listings together, so a blank line parts them. */
export function addedTo(old: Tree, added: Tree): Tree {
  const type = old.blocks.at(-1)?.type ?? '';
  const wouldMerge = ['list', 'quote', 'code'].includes(type) && added.blocks[0]?.type === type;
  return wouldMerge ? joinTrees({ blocks: [paragraph([])] }, added) : added;
}

/** The whole text as it should end up. */
export function wholeText({ appends, tree }: Pick<Plan, 'appends' | 'tree'>, { answer }: Held): Tree {
  const whole = appends && answer ? joinTrees(answer.tree, addedTo(answer.tree, tree)) : tree;
  checkLength(whole);
  return whole;
}
