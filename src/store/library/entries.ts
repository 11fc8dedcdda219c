import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { commentSchema } from '../../model/comment.ts';
import { type Content, contentSchema } from '../../model/content.ts';
import { makePrivateFolder, StateFile } from '../state-file.ts';

const MAX_LIBRARY_BYTES = 200_000_000;

const contentFileSchema = z.object({ version: z.literal(1), content: contentSchema, excerpt: z.string() });
const commentsFileSchema = z.object({
  version: z.literal(1),
  rows: z.array(commentSchema),
  total: z.number().nullable(),
  fetched_at: z.string(),
});
export type KeptComments = Omit<z.infer<typeof commentsFileSchema>, 'version'>;

const parts = ['json', 'words', 'comments'] as const;
const entryName = /^([a-z]+-\d+)\.json$/;
/** What an atomic write leaves behind when it is killed. */
const leftover = /^[a-z]+-\d+\.[a-z]+\.\d+$/;

export interface Entry {
  key: string;
  /** The time of the content file's last change. */
  readAt: number;
  bytes: number;
  starred: boolean;
}

/** The library on disk. Each item has files of its own and there is no index, so damage cannot spread. */
export class Entries {
  private catalogue: Map<string, Entry> | undefined;

  constructor(
    private readonly folder: string,
    private readonly maxBytes = MAX_LIBRARY_BYTES,
  ) {}

  all(): Entry[] {
    return [...this.scan().values()];
  }

  read(key: string): { content: Content; excerpt: string } | undefined {
    return this.contentFile(key).read();
  }

  /** `words` is the text to search. UTF-16 loads several times faster than UTF-8 when it is Chinese. */
  write(key: string, content: Content, excerpt: string, words: string): void {
    this.contentFile(key).write({ version: 1, content, excerpt }, { fsync: this.isStarred(key) });
    writeFileAtomic.sync(this.file(key, 'words'), Buffer.from(words, 'utf16le'), {
      mode: 0o600,
      fsync: false,
    });
    this.markRead(key);
  }

  words(key: string): string | undefined {
    try {
      return readFileSync(this.file(key, 'words')).toString('utf16le');
    } catch {
      return undefined;
    }
  }

  comments(key: string): KeptComments | undefined {
    return this.commentsFile(key).read();
  }

  writeComments(key: string, comments: KeptComments): void {
    if (!this.scan().has(key)) return;
    this.commentsFile(key).write({ version: 1, ...comments }, { fsync: false });
    this.recount(key);
  }

  markRead(key: string): void {
    // Later than every other, even within one millisecond or after the clock was set back.
    const readAt = this.all().reduce((latest, other) => Math.max(latest, other.readAt + 1), Date.now());
    utimesSync(this.file(key, 'json'), readAt / 1000, readAt / 1000);
    this.recount(key);
  }

  isStarred(key: string): boolean {
    return existsSync(this.file(key, 'star'));
  }

  star(key: string, starred: boolean): void {
    makePrivateFolder(this.folder);
    if (starred) writeFileSync(this.file(key, 'star'), '', { mode: 0o600 });
    else rmSync(this.file(key, 'star'), { force: true });
    this.recount(key);
  }

  clear(keepStarred: boolean): void {
    if (keepStarred) for (const { key, starred } of this.all()) if (!starred) this.remove(key);
    if (!keepStarred) rmSync(this.folder, { recursive: true, force: true });
    this.catalogue = undefined;
  }

  private file(key: string, part: (typeof parts)[number] | 'star'): string {
    return `${this.folder}${path.sep}${key}.${part}`;
  }

  private contentFile(key: string) {
    return new StateFile(this.file(key, 'json'), contentFileSchema);
  }

  private commentsFile(key: string) {
    return new StateFile(this.file(key, 'comments'), commentsFileSchema);
  }

  private describe(key: string, has: (part: string) => boolean = () => true): Entry | undefined {
    const stats = parts.map((part) =>
      has(part) ? statSync(this.file(key, part), { throwIfNoEntry: false }) : undefined,
    );
    const bytes = stats.reduce((sum, stat) => sum + (stat?.size ?? 0), 0);
    return (
      stats[0] && {
        key,
        bytes,
        readAt: Math.round(stats[0].mtimeMs),
        starred: has('star') && this.isStarred(key),
      }
    );
  }

  private scan(): Map<string, Entry> {
    if (this.catalogue) return this.catalogue;
    const names = new Set(existsSync(this.folder) ? readdirSync(this.folder) : []);
    const catalogue = new Map<string, Entry>();
    for (const name of names) {
      if (leftover.test(name)) rmSync(path.join(this.folder, name), { force: true });
      const key = entryName.exec(name)?.[1];
      const entry = key && this.describe(key, (part) => names.has(`${key}.${part}`));
      if (entry) catalogue.set(key, entry);
    }
    return (this.catalogue = catalogue);
  }

  /** Notes an entry's new size, then evicts what was read longest ago until the library fits. */
  private recount(key: string): void {
    const changed = this.describe(key);
    if (changed) this.scan().set(key, changed);
    const entries = this.all();
    let excess = entries.reduce((sum, { bytes }) => sum + bytes, -this.maxBytes);
    if (excess <= 0) return;
    for (const entry of entries.filter(({ starred }) => !starred).sort((a, b) => a.readAt - b.readAt)) {
      this.remove(entry.key);
      excess -= entry.bytes;
      if (excess <= 0) return;
    }
  }

  private remove(key: string): void {
    // The content file goes last: it is what makes the others found.
    for (const part of parts.toReversed()) rmSync(this.file(key, part), { force: true });
    this.scan().delete(key);
  }
}
