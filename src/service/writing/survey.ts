import type { OpenPage } from '../../browser/open-page.ts';
import type { Call } from '../../model/call.ts';
import type { Phrase } from '../../model/language.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import { countChars } from '../../richtext/to-text.ts';
import type { Tree } from '../../richtext/tree.ts';
import type { Entry, Journal } from '../../store/journal.ts';
import type { Written } from '../api/writing.ts';
import type { ServiceContext } from '../context.ts';
import { mayHaveLanded } from './failures.ts';
import { guardAppend, guardTexts } from './guards.ts';
import { type Held, revisionOf } from './held.ts';
import { History, settle } from './history.ts';
import { type Plan, wholeText } from './plan.ts';
import type { Reader } from './reader.ts';
import { fingerprint } from './texts.ts';
import { Uploads } from './uploads.ts';

export interface WritingParts {
  context: ServiceContext;
  reader: Reader;
  journal: Journal;
}

/** A request that has passed the guards, with all that they found out. */
export interface Survey {
  plan: Plan;
  held: Held;
  history: History;
  uploads: Uploads;
  /** The text as it should end up. Its local pictures still have their paths. */
  whole: Tree;
  /** The result, where Zhihu already holds this very change. */
  landed: Written | null;
  /** What the author may not mean, though no guard forbids it. */
  notices: Phrase[];
}

const ALREADY_DONE: Phrase = {
  en: 'Zhihu already holds this very change, so nothing was sent.',
  zh: '知乎上已有这次改动，未重复发送。',
};

const DISCLAIMER_UNCHANGED: Phrase = {
  en: 'The disclaimer was not changed. Set it with a replace, or on Zhihu.',
  zh: '创作声明未更改。请通过替换回答或在知乎上设置。',
};

export function resultOf(plan: Plan, held: Held, backup_path: string | null, notices: Phrase[]): Written {
  const text = plan.outcome === 'draft' ? (held.draft ?? held.answer) : held.answer;
  return {
    outcome: plan.outcome,
    question_title: held.question.title,
    answer_url: held.answer?.url ?? null,
    revision: revisionOf(held),
    chars: text ? countChars(text.tree) : 0,
    backup_path,
    repeated: notices.includes(ALREADY_DONE),
    notices,
  };
}

/** No guard has run, so the revision must not vouch for an edit or a draft that came after the earlier write. */
function repeatedResult(plan: Plan, held: Held, earlier: Entry): Written {
  const { answer } = held;
  if (!answer || plan.outcome === 'draft') return resultOf(plan, held, earlier.backup_path, [ALREADY_DONE]);
  const asLeft = { ...answer, print: earlier.answer_after ?? fingerprint(fromHtml(earlier.meant)) };
  // Zhihu may not name an answer's disclaimer.
  const isSet = [undefined, answer.settings.disclaimer_type ?? earlier.disclaimer].includes(plan.disclaimer);
  const notices = isSet ? [ALREADY_DONE] : [ALREADY_DONE, DISCLAIMER_UNCHANGED];
  return resultOf(plan, { ...held, answer: asLeft, draft: null }, earlier.backup_path, notices);
}

/** Reads Zhihu and runs the guards. It changes nothing there. */
export async function survey(parts: WritingParts, plan: Plan, call: Call, page?: OpenPage): Promise<Survey> {
  const held = await parts.reader.held(plan.link, call, page);
  const history = new History(settle(parts.journal, held), held);
  const uploads = new Uploads(parts.context.settings().home, held.account, plan.pictures);
  const found = { plan, held, history, uploads };

  const earlier = history.landed(plan);
  if (earlier) {
    const whole = held.answer?.tree ?? plan.tree;
    return { ...found, whole, notices: [], landed: repeatedResult(plan, held, earlier) };
  }
  const unsettled = history.unsettled(plan);
  if (unsettled) throw mayHaveLanded(unsettled);
  guardTexts(plan, held, history.hasLeftOverDraft);
  const notices = guardAppend(plan, held, history.hasLeftOverDraft);

  const whole = wholeText(plan, held);
  const target = plan.outcome === 'draft' ? (held.draft ?? held.answer) : held.answer;
  const changesNothing =
    target !== null &&
    !history.hasLeftOverDraft &&
    fingerprint(target.tree) === fingerprint(uploads.resolve(whole)) &&
    [undefined, target.settings.disclaimer_type].includes(plan.disclaimer);
  return {
    ...found,
    whole,
    notices,
    landed: changesNothing ? resultOf(plan, held, null, [ALREADY_DONE]) : null,
  };
}
