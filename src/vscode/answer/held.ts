import type { Side } from '../../../webview/answer/messages.ts';
import type { Call } from '../../model/call.ts';
import { say } from '../../model/language.ts';
import { diffTrees } from '../../richtext/diff.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import { toEditableMarkdown } from '../../richtext/to-editable-markdown.ts';
import type { SafeHtmlOptions } from '../../richtext/to-safe-html.ts';
import type { Tree } from '../../richtext/tree.ts';
import type { WriteLink } from '../../service/api/writing.ts';
import { withoutPadding } from '../../service/writing/texts.ts';
import type { App } from '../app.ts';
import type { Binding } from './binding.ts';

/** What Zhihu holds under one question. */
export interface Held {
  /** The binding of a file that starts from these texts. */
  binding: Binding;
  detailHtml?: string;
  answer?: Tree;
  draft?: Tree;
}

export async function pull(app: App, link: WriteLink, call: Call): Promise<Held> {
  const zhihu = await app.zhihu();
  const { question, answer, draft, disclaimer, revision } = await zhihu.pull({ link }, call);
  return {
    binding: {
      questionId: question.id,
      title: question.title ?? undefined,
      answerId: answer?.id,
      revision: revision ?? undefined,
      disclaimer: disclaimer ?? undefined,
    },
    detailHtml: question.detail_html ?? undefined,
    answer: answer ? fromHtml(answer.html) : undefined,
    draft: draft ? fromHtml(draft.html) : undefined,
  };
}

/** The empty paragraphs that Zhihu's editor adds by itself are no change. */
export const changesBetween = (theirs: Tree, mine: Tree, options?: SafeHtmlOptions) =>
  diffTrees({ blocks: withoutPadding(theirs.blocks) }, { blocks: withoutPadding(mine.blocks) }, options);

export const sidesOf = (held?: Held): Side[] => (['answer', 'draft'] as const).filter((side) => held?.[side]);

/** The text that was asked for or else the draft, which is the newer work. */
export function chosenText(held?: Held, wanted?: Side): { side?: Side; tree: Tree } {
  const side = wanted && held?.[wanted] ? wanted : sidesOf(held).at(-1);
  return { side, tree: (side && held?.[side]) ?? { blocks: [] } };
}

/** A text as Markdown, and what Markdown could not keep of it. */
export function editable(tree: Tree): { markdown: string; losses: string[] } {
  const { markdown, warnings } = toEditableMarkdown(tree);
  return {
    markdown: markdown.replace(/[^\n]$/, '$&\n'),
    losses: warnings.map(({ message }) => say(message)),
  };
}
