import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { hasCode, ZhihuError } from '../model/error.ts';
import { RecentValues } from '../store/recent-values.ts';
import { readTextFile } from '../store/text-file.ts';
import type { ToolContext } from '../tools/definition.ts';
import * as tools from '../tools/writing/handlers.ts';
import { localFiles } from '../tools/writing/pictures.ts';
import { note, print } from './terminal.ts';
import type { WriteOptions } from './writing.ts';

interface Outcome {
  revision: string | null;
  warnings: string[];
  answer_url?: string | null;
  backup_path?: string | null;
}

/** A file as the input of a write tool, with the revision that it was last written or previewed at. */
async function openFile(file: string, targetId: string, options: WriteOptions, { settings }: ToolContext) {
  if (!options.format && /\.html?$/i.test(file)) {
    throw new ZhihuError('INVALID_PARAM', `${file} is HTML, and its tags would show as text.`, {
      hint: 'Make Markdown of it with `zhihu-mcp convert FILE --editable`. A backup has a .md file beside it.',
    });
  }
  const text = await readTextFile(file);
  const revisions = new RecentValues(path.join(settings.home, 'file-revisions.json'));
  const real = await realpath(file);
  const keyFor = (id: string) => `${id} ${real}`;
  return {
    input: {
      text,
      format: options.format ?? (/\.txt$/i.test(file) ? 'text' : 'markdown'),
      disclaimer: options.disclaimer,
      plain: options.plain ?? false,
      base_revision: options.baseRevision ?? revisions.get(keyFor(targetId)),
    },
    // The person who named the file chose its pictures too, wherever they are.
    pictures: localFiles([path.dirname(path.resolve(file))], { confined: false }),
    finish({ revision, warnings, answer_url, backup_path }: Outcome) {
      // Once published, the file is next used with the answer's link.
      revisions.set(keyFor(answer_url ? tools.answerLink(answer_url).id : targetId), revision);
      for (const warning of warnings) note(`Warning: ${warning}`);
      if (backup_path) note(`Backup: ${backup_path}`);
    },
  };
}

const SEE_DRAFT =
  'See the draft with `zhihu-mcp draft URL`, and pass its revision as --base-revision to replace it.';

const hints = {
  draft: { DRAFT_EXISTS: SEE_DRAFT, CONFLICT: SEE_DRAFT },
  edit: {
    DRAFT_EXISTS: SEE_DRAFT,
    CONFLICT: 'Run it again without --confirm to see the difference from the current text.',
  },
};

/** The tools' hints name other tools. */
const hinted = (command: keyof typeof hints) => (error: unknown) => {
  for (const code of ['DRAFT_EXISTS', 'CONFLICT'] as const)
    if (hasCode(error, code)) error.details.hint = hints[command][code];
  throw error;
};

async function printDraft(url: string, options: WriteOptions, context: ToolContext): Promise<void> {
  if (options.publish) throw new ZhihuError('INVALID_PARAM', '--publish needs a file.');
  const { text, revision, warnings } = (await tools.getDraft(url, context)).fields;
  if (text === null) return note('There is no draft.');
  print(text);
  note([...warnings.map((warning) => `Warning: ${warning}`), `Revision: ${revision}`].join('\n'));
}

export async function draft(
  url: string,
  name: string | undefined,
  options: WriteOptions,
  context: ToolContext,
) {
  if (name === undefined) return printDraft(url, options, context);
  const file = await openFile(name, tools.questionLink(url).id, options, context);
  const input = { ...file.input, question_url: url, publish: options.publish ?? false };
  const { fields } = await tools.draftAnswer(input, context, file.pictures).catch(hinted('draft'));
  file.finish(fields);
  if (fields.repeated) return print(`Already done: ${fields.answer_url ?? url}`);
  print(
    fields.answer_url
      ? `Published ${fields.chars} characters: ${fields.answer_url}`
      : `Saved a draft of ${fields.chars} characters for: ${fields.question_title ?? url}`,
  );
}

export async function edit(url: string, name: string, options: WriteOptions, context: ToolContext) {
  const file = await openFile(name, tools.answerLink(url).id, options, context);
  const mode = options.replace ? 'replace' : 'append';
  const input = { ...file.input, answer_url: url, mode, confirm: options.confirm ?? false } as const;
  if (input.confirm) {
    const { fields } = await tools.confirmEdit(input, context, file.pictures).catch(hinted('edit'));
    file.finish(fields);
    if (fields.repeated) return print(`Already done: ${fields.answer_url}`);
    return print(`Edited, now ${fields.chars} characters: ${fields.answer_url}`);
  }

  const { fields } = await tools
    .previewEdit(input, context, file.pictures)
    .catch((error: unknown) => {
      if (!hasCode(error, 'CONFLICT')) throw error;
      note('Warning: the answer has changed on Zhihu since this file was last used with it.');
      return tools.previewEdit({ ...input, base_revision: undefined }, context, file.pictures);
    })
    .catch(hinted('edit'));
  file.finish(fields);
  if (!fields.diff && !options.disclaimer) return print('No difference.');
  print(fields.diff || 'No difference in the text.');
  note('Nothing was changed. Add --confirm to make this edit.');
}
