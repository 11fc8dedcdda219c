import { ZhihuError } from '../../model/error.ts';
import { unifiedDiff } from '../../richtext/diff.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import { missingFeatures } from '../../richtext/names.ts';
import { toEditableMarkdown } from '../../richtext/to-editable-markdown.ts';
import type { Warning } from '../../richtext/warning.ts';
import type { Change, WriteLink, Written } from '../../service/api/writing.ts';
import { guardQuota } from '../../service/writing/guards.ts';
import { withLocalPaths } from '../../service/writing/uploads.ts';
import { parseLink } from '../../site/links.ts';
import type { ToolContext } from '../definition.ts';
import type { DraftInput, EditInput } from '../writing.ts';
import { localFiles, type PictureFiles } from './pictures.ts';
import { prepareText } from './prepare.ts';

/** An answer's long link names its question too. */
export function questionLink(url: string): WriteLink {
  const link = parseLink(url);
  const id = link.type === 'question' ? link.id : link.type === 'answer' && link.question_id;
  if (id) return { type: 'question', id };
  throw new ZhihuError('INVALID_URL', 'The link is not to a question.', {
    hint: 'Give a link such as https://www.zhihu.com/question/1.',
  });
}

export function answerLink(url: string): WriteLink {
  const link = parseLink(url);
  if (link.type === 'answer') return { ...link, type: 'answer' };
  throw new ZhihuError('INVALID_URL', 'The link is not to an answer.');
}

const inWords = (warnings: Warning[]) =>
  warnings.map(({ line, message }) => (line ? `Line ${line}: ${message.en}` : message.en));

const workspaceFiles = ({ folders }: ToolContext) => localFiles(folders, { confined: true });

async function changeOf(link: WriteLink, input: DraftInput | EditInput, files: PictureFiles) {
  const { text, warnings } = await prepareText(input.text, input.format, files);
  const { plain, disclaimer, base_revision } = input;
  const mode = 'mode' in input ? input.mode : 'replace';
  const change: Change = { link, text, mode, plain, disclaimer, base_revision };
  return { change, warnings: inWords(warnings) };
}

async function preview(change: Change, { zhihu, call }: ToolContext) {
  const seen = await zhihu.previewWrite(change, call);
  const [current, next] = [fromHtml(seen.current_html), fromHtml(seen.next_html)];
  const diff = withLocalPaths(unifiedDiff(current, next));
  return { ...seen, current, next, diff };
}

/** Nothing is written before the approval, and afterwards only what it covered. */
async function makePublic(change: Change, context: ToolContext): Promise<Written> {
  const { zhihu, call } = context;
  const { url, question, current_html, next_html, diff, revision, landed, notices } = await preview(
    change,
    context,
  );
  if (landed) return landed;
  guardQuota(await zhihu.writeQuota({}, call));
  const action = change.link.type === 'answer' ? 'edit' : 'publish';
  const shown = { url, question_title: question.title, current_html, next_html, diff, notices };
  if (!(await context.approve({ action, ...shown, revision, disclaimer: change.disclaimer }))) {
    throw new ZhihuError('CANCELLED', 'The user declined, and nothing was changed.', {
      hint: 'Ask the user what they want changed. Do not send it again unasked.',
    });
  }
  const approved = { ...change, base_revision: revision ?? undefined };
  const written = await (action === 'edit'
    ? zhihu.submitEdit(approved, call)
    : zhihu.publish(approved, call));
  return { ...written, notices: [...notices, ...written.notices] };
}

const withNotices = (warnings: string[], { notices }: Pick<Written, 'notices'>) => [
  ...warnings,
  ...notices.map(({ en }) => en),
];

export async function getDraft(url: string, { zhihu, call }: ToolContext) {
  const { html, revision } = await zhihu.pullDraft({ question_id: questionLink(url).id }, call);
  const draft = html === null ? undefined : toEditableMarkdown(fromHtml(html));
  return { fields: { text: draft?.markdown ?? null, revision, warnings: inWords(draft?.warnings ?? []) } };
}

export async function draftAnswer(input: DraftInput, context: ToolContext, files = workspaceFiles(context)) {
  const { change, warnings } = await changeOf(questionLink(input.question_url), input, files);
  const written = await (input.publish
    ? makePublic(change, context)
    : context.zhihu.saveDraft(change, context.call));
  const { outcome: mode, answer_url, question_title, chars, revision, backup_path } = written;
  const optional = {
    answer_url: answer_url ?? undefined,
    backup_path: backup_path ?? undefined,
    repeated: written.repeated || undefined,
  };
  return {
    fields: { mode, question_title, chars, revision, ...optional, warnings: withNotices(warnings, written) },
  };
}

export async function previewEdit(input: EditInput, context: ToolContext, files = workspaceFiles(context)) {
  const { change, warnings } = await changeOf(answerLink(input.answer_url), input, files);
  const seen = await preview(change, context);
  const { current, next, chars, diff, revision, landed } = seen;
  const editable = toEditableMarkdown(current);
  // What the pulled Markdown cannot hold is lost only by a replace.
  const losses = input.mode === 'replace' ? editable.warnings.map(({ message }) => message.en) : [];
  const lost = missingFeatures(current.blocks, next.blocks).map(({ en }) => en);
  if (lost.length > 0) losses.push(`This replace removes: ${lost.join(', ')}.`);
  const all = landed ? withNotices(warnings, landed) : withNotices([...warnings, ...losses], seen);
  return { fields: { confirmed: false, current: editable.markdown, chars, diff, revision, warnings: all } };
}

export async function confirmEdit(input: EditInput, context: ToolContext, files = workspaceFiles(context)) {
  const { change, warnings } = await changeOf(answerLink(input.answer_url), input, files);
  const written = await makePublic(change, context);
  const { answer_url, backup_path, chars, revision } = written;
  return {
    fields: {
      confirmed: true,
      answer_url,
      backup_path,
      chars,
      revision,
      repeated: written.repeated || undefined,
      warnings: withNotices(warnings, written),
    },
  };
}
