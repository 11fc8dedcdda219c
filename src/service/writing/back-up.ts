import { toEditableMarkdown } from '../../richtext/to-editable-markdown.ts';
import { Backups } from '../../store/backups.ts';
import type { Held } from './held.ts';

/** Puts the answer and its draft on disk, or throws. Gives the backup's path, or null when there is no old text. */
export function backUp(home: string, held: Held): string | null {
  const copies = (['answer', 'draft'] as const).flatMap((part) => {
    const text = held[part];
    return text ? [{ part, html: text.html, markdown: toEditableMarkdown(text.tree).markdown }] : [];
  });
  if (copies.length === 0) return null;
  const { question, answer } = held;
  const about = { question_id: question.id, question_title: question.title, answer_id: answer?.id ?? null };
  return new Backups(home).save(about, copies);
}
