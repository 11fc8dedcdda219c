import * as z from 'zod';
import { flag, id, maybe, text, understand } from '../fields.ts';
import { findLink } from '../links.ts';
import { labels } from './editor.ts';

/** Whether the viewer has answered a question. `unclear` is all that 编辑回答 says. */
export type Standing = { is: 'unanswered' | 'deleted' | 'unclear' } | { is: 'answered'; id?: string };

const questionSchema = z.object({
  title: text,
  detail: text,
  created: maybe(z.number()),
  relationship: maybe(
    z.object({ my_answer: z.object({ answer_id: id.optional(), is_deleted: flag }).nullish() }),
  ),
});

/** From the API or a page's state. `standing` is there only when an answer is named. */
export function readQuestion(json: unknown) {
  const { relationship, ...question } = understand(questionSchema, json);
  const mine = relationship?.my_answer;
  const standing: Standing | undefined = mine?.is_deleted
    ? { is: 'deleted' }
    : mine?.answer_id
      ? { is: 'answered', id: mine.answer_id }
      : undefined;
  return { ...question, standing, hasRelationship: relationship !== null };
}

export interface Button {
  label: string;
  href: string | null;
}

/** The buttons in the question's header. A page with none that we know leaves it unclear. */
export function standingFromButtons(buttons: Button[]): Standing {
  const labelled = (label: RegExp) => buttons.find((button) => label.test(button.label));
  if (labelled(labels.undelete)) return { is: 'deleted' };
  const view = labelled(labels.viewMine);
  if (view) {
    const link = findLink(view.href ?? '');
    return { is: 'answered', id: link?.type === 'answer' ? link.id : undefined };
  }
  return { is: labelled(labels.write) && !labelled(labels.resume) ? 'unanswered' : 'unclear' };
}
