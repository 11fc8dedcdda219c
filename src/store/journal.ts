import path from 'node:path';
import * as z from 'zod';
import { phraseSchema } from '../model/phrase.ts';
import { StateFile } from './state-file.ts';

const MAX_ENTRIES = 30;

const entrySchema = z.object({
  /** The same for every repeat of one request. */
  key: z.string(),
  account: z.string().nullable(),
  question_id: z.string(),
  answer_id: z.string().nullable(),
  at: z.number(),
  /** `editing`: the draft may hold any part of the text. `clicked`: the outcome is still to be read. */
  step: z.enum(['editing', 'read_back', 'clicked', 'landed']),
  /** Zhihu's HTML: the whole text as it should end up. */
  meant: z.string(),
  disclaimer: z.string().optional(),
  /** Fingerprints of what Zhihu held before the write. */
  answer_before: z.string().nullable(),
  draft_before: z.string().nullable(),
  draft_before_was_ours: z.boolean(),
  /** The fingerprints of the draft as it was read back, and of the answer that came of it. */
  draft_seen: z.string().nullable(),
  answer_after: z.string().nullable(),
  /** For an append: how many of the editor's blocks the published answer takes up. */
  kept_blocks: z.number().nullable(),
  backup_path: z.string().nullable(),
  differences: z.array(phraseSchema),
  plain_differs: z.boolean(),
});
export type Entry = z.infer<typeof entrySchema>;

const schema = z.object({ version: z.literal(1), entries: z.array(entrySchema) });

/** Recent writes, each noted before every step, so that one cut short can be settled by reading Zhihu. */
export class Journal {
  private readonly file: StateFile<z.infer<typeof schema>>;

  constructor(home: string) {
    this.file = new StateFile(path.join(home, 'write-journal.json'), schema);
  }

  /** Newest first. */
  entries(): Entry[] {
    return this.file.read()?.entries ?? [];
  }

  /** Adds the entry, or notes the next step of one that is there. */
  note(entry: Entry, change: Partial<Entry> = {}): void {
    Object.assign(entry, change);
    const entries = this.entries();
    const index = entries.findIndex(({ key, at }) => key === entry.key && at === entry.at);
    if (index < 0) entries.unshift(entry);
    else entries[index] = entry;
    this.file.write({ version: 1, entries: entries.slice(0, MAX_ENTRIES) });
  }
}
