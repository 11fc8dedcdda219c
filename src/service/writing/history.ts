import { differences } from '../../richtext/compare.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import type { Tree } from '../../richtext/tree.ts';
import type { Entry, Journal } from '../../store/journal.ts';
import type { Held } from './held.ts';
import type { Plan } from './plan.ts';
import { wordsOf } from './texts.ts';

/** After this long, adding the same text again is taken to be meant. */
const SAME_APPEND_MS = 24 * 3_600_000;

/**
 * The journal's writes to this question, newest first. It settles any whose end nobody saw, because its owner
 * was killed, Zhihu hung, or a person finished it.
 */
export function settle(journal: Journal, { account, question, answer }: Held): Entry[] {
  const entries = journal
    .entries()
    .filter((entry) => entry.account === account && entry.question_id === question.id);
  for (const entry of entries) {
    if (!answer || entry.step === 'landed' || answer.print === entry.answer_before) continue;
    if (differences(fromHtml(entry.meant), answer.tree).length > 0) continue;
    journal.note(entry, {
      step: 'landed',
      answer_id: answer.id,
      answer_after: answer.print,
      differences: [],
    });
  }
  return entries;
}

/** Earlier writes to one question, set against what Zhihu holds now. */
export class History {
  /** Whether the draft is what our last write left when it failed, with no work of a person's in it. */
  readonly hasLeftOverDraft: boolean;

  constructor(
    private readonly entries: Entry[],
    private readonly held: Held,
  ) {
    this.hasLeftOverDraft = this.isLeftOver();
  }

  /** The last write, if it began from the answer as it still is. */
  get last(): Entry | undefined {
    const [last] = this.entries;
    return last?.answer_before === (this.held.answer?.print ?? null) ? last : undefined;
  }

  /** The earlier write of which `plan` is a repeat, if Zhihu holds what that wrote. */
  landed(plan: Plan): Entry | undefined {
    const { answer, draft } = this.held;
    return this.entries.find((entry) => {
      if (entry.key !== plan.key) return false;
      if (plan.outcome === 'draft')
        return entry === this.last && entry.step === 'landed' && entry.draft_seen === draft?.print;
      if (!answer) return false;
      const isAsLeft = entry.step === 'landed' && entry.answer_after === answer.print;
      if (!plan.appends) return isAsLeft;
      // The answer may have been edited again since. What counts is whether the added words are in it.
      const added = wordsOf(plan.tree);
      const times = (tree: Tree) => (added ? wordsOf(tree).split(added).length - 1 : 0);
      const holdsIt = times(answer.tree) >= Math.max(1, times(fromHtml(entry.meant)));
      return this.hasChangedSince(entry) && (isAsLeft || holdsIt);
    });
  }

  /** An earlier try of this append that was clicked, after which the answer changed in a way that we cannot read. */
  unsettled(plan: Plan): Entry | undefined {
    if (!plan.appends) return undefined;
    return this.entries.find(
      (entry) => entry.key === plan.key && entry.step === 'clicked' && this.hasChangedSince(entry),
    );
  }

  /** What a write must keep. A draft may hold newer choices than the answer, unless a failed write left it. */
  get settings() {
    const { answer, draft } = this.held;
    return (this.hasLeftOverDraft ? answer : (draft ?? answer))?.settings;
  }

  private hasChangedSince(entry: Entry): boolean {
    return Date.now() - entry.at < SAME_APPEND_MS && this.held.answer?.print !== entry.answer_before;
  }

  private isLeftOver(): boolean {
    const { last } = this;
    const { draft } = this.held;
    if (!draft || !last || last.step === 'landed') return false;
    if (draft.print === last.draft_before) return last.draft_before_was_ours;
    if (last.draft_seen) return draft.print === last.draft_seen;
    // The write was cut short before any read. The editor then held a beginning of the text.
    return wordsOf(fromHtml(last.meant)).startsWith(wordsOf(draft.tree));
  }
}
