import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type * as z from 'zod';

export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** A small versioned JSON file, private to the user. A kill leaves either the old text or the new. */
export class StateFile<Value extends { version: number }> {
  constructor(
    readonly file: string,
    private readonly schema: z.ZodType<Value>,
  ) {}

  /** Undefined when the file is missing or damaged. */
  read(): Value | undefined {
    try {
      return this.schema.parse(JSON.parse(readFileSync(this.file, 'utf8')));
    } catch {
      return undefined;
    }
  }

  /** `fsync: false` still survives a kill, though not a power cut. */
  write(value: Value, { fsync = true } = {}): void {
    makePrivateFolder(path.dirname(this.file));
    writeFileAtomic.sync(this.file, JSON.stringify(value), { mode: 0o600, fsync });
  }
}
