import * as z from 'zod';
import { StateFile } from './state-file.ts';

const MAX_ENTRIES = 1000;

const schema = z.object({ version: z.literal(1), entries: z.array(z.tuple([z.string(), z.string()])) });

/** A small map on disk that forgets its oldest entries. */
export class RecentValues {
  private readonly file: StateFile<z.infer<typeof schema>>;

  constructor(file: string) {
    this.file = new StateFile(file, schema);
  }

  get(key: string): string | undefined {
    return this.file.read()?.entries.find(([each]) => each === key)?.[1];
  }

  /** Null forgets the key. */
  set(key: string, value: string | null): void {
    const entries = this.file.read()?.entries.filter(([each]) => each !== key) ?? [];
    if (value !== null) entries.push([key, value]);
    this.file.write({ version: 1, entries: entries.slice(-MAX_ENTRIES) });
  }
}
