import type { AnswerEditor } from '../../browser/answer-editor/index.ts';
import type { Call } from '../../model/call.ts';
import { ZhihuError } from '../../model/error.ts';
import { pictureId } from '../../richtext/fingerprint.ts';
import { picturesOf } from '../../richtext/pictures.ts';
import { toZhihuHtml } from '../../richtext/to-zhihu-html.ts';
import { isBlank, type Tree } from '../../richtext/tree.ts';
import { draftExists } from './guards.ts';
import { pendingDraft } from './held.ts';
import { addedTo } from './plan.ts';
import type { Survey } from './survey.ts';
import { fingerprint, plainRuns, wordsOf } from './texts.ts';
import { splitAtUploads, type Uploads } from './uploads.ts';

/** Waits for the editor to show what the guards have just read, and refuses if it shows anything else. */
export async function awaitKnownText(
  editor: AnswerEditor,
  { held: { question, answer, draft } }: Survey,
): Promise<void> {
  const expected = (draft ?? answer)?.tree;
  const present = expected ? plainRuns(expected) : [];
  // The editor may show the answer first, and its draft a little later.
  const draftWords = draft && wordsOf(draft.tree);
  const gone = draftWords && answer ? plainRuns(answer.tree).filter((run) => !draftWords.includes(run)) : [];
  const isLoaded = await editor.loaded(({ text, filled }) =>
    expected
      ? filled > 0 &&
        present.every((run) => text.includes(run)) &&
        !(gone.length && gone.every((run) => text.includes(run)))
      : filled === 0,
  );
  if (isLoaded) return;
  if (!expected) throw draftExists(question);
  if ((await editor.look()).filled === 0)
    throw new ZhihuError('NETWORK_ERROR', "Zhihu's editor did not load the text.");
  throw new ZhihuError('CONFLICT', "Zhihu's editor shows another text than the one that was just read.");
}

/** What is to be done in the editor: keep its first `keep` blocks, and put `add` after them. */
interface Filling {
  keep: number;
  add: Tree;
}

function startsWith(draft: Tree, answer: Tree): boolean {
  const filled = (tree: Tree) => tree.blocks.filter((block) => !isBlank(block));
  const last = filled(draft)[filled(answer).length - 1];
  const start = last ? draft.blocks.slice(0, draft.blocks.indexOf(last) + 1) : [];
  return fingerprint({ blocks: start }) === fingerprint(answer);
}

/** An append leaves the published blocks alone wherever it can tell which they are. */
export function chooseFilling({ plan, held, history, whole }: Survey, filled: number): Filling {
  const { answer } = held;
  if (!plan.appends || !answer) return { keep: 0, add: whole };
  const draft = pendingDraft(held);
  const keep = !draft ? filled : startsWith(draft.tree, answer.tree) && history.last?.kept_blocks;
  if (keep) return { keep, add: addedTo(answer.tree, plan.tree) };
  if (!answer.tree.unknownElements?.length) return { keep: 0, add: whole };
  throw new ZhihuError(
    'DRAFT_EXISTS',
    'The answer has an unsubmitted edit, and parts that could not be put back.',
    {
      hint: 'Submit or discard that edit on Zhihu, then try again.',
    },
  );
}

export async function fill(
  editor: AnswerEditor,
  filling: Filling,
  uploads: Uploads,
  call: Call,
): Promise<void> {
  const reused = picturesOf(filling.add).flatMap((src) => {
    const picture = uploads.pictures.get(src);
    const address = picture && uploads.addressOf(picture);
    return address ? [{ picture, name: pictureId(address) }] : [];
  });
  await put(editor, filling, uploads, call);

  // An address from an earlier upload may have expired, or be one that a paste does not keep.
  const shown = (await editor.look()).pictures.map(pictureId);
  const lost = reused.filter(({ name }) => !shown.includes(name));
  for (const { picture } of lost) uploads.note(picture, null);
  if (lost.length > 0) await put(editor, filling, uploads, call);
}

async function put(
  editor: AnswerEditor,
  { keep, add }: Filling,
  uploads: Uploads,
  call: Call,
): Promise<void> {
  await editor.keepOnly(keep);
  const pieces = splitAtUploads(toZhihuHtml(uploads.resolve(add), { form: 'paste' }), uploads);
  const total = pieces.filter(({ picture }) => picture).length;
  let done = 0;
  for (const piece of pieces) {
    if (!piece.picture) {
      await editor.append(piece.html);
      continue;
    }
    const { picture, tag } = piece;
    const message = {
      en: `Uploading picture ${done + 1} of ${total}`,
      zh: `正在上传图片 ${done + 1}/${total}`,
    };
    call.onProgress?.({ message, done: done++, total });
    const { filled } = await editor.look();
    const address = await editor.appendPicture(picture, picture.name);
    uploads.note(picture, address);
    if (!/\sdata-caption="[^"]/.test(tag)) continue;
    // A pasted file carries no caption, so the picture goes in again as HTML that does.
    await editor.keepOnly(filled);
    await editor.append(tag.replace(piece.address, () => address.replaceAll('&', '&amp;')));
  }
}
