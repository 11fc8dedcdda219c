import path from 'node:path';
import * as z from 'zod';
import { authorSchema } from '../model/member.ts';
import { StateFile } from './state-file.ts';

const notesSchema = z.object({
  version: z.literal(1),
  /** The browser that made the profile. Another one could upgrade it, or fail to read its cookies. */
  browser: z.object({ channel: z.string().optional(), path: z.string() }).optional(),
  /** The processes of the last launch, so that an orphan can be told from a browser that is in use. */
  pids: z.object({ browser: z.number().optional(), owner: z.number() }).optional(),
  /** Zhihu refused a headless browser, and accepted one with a window. */
  needs_window: z.boolean().optional(),
  login: z
    .object({
      signed_in: z.boolean(),
      account: authorSchema.nullable(),
      /** A short hash of the login cookie that the rest describes; null when there was none. */
      fingerprint: z.string().nullable(),
    })
    .optional(),
});

export type Notes = z.infer<typeof notesSchema>;

/** What we know of a browser profile. It is kept inside the profile, so that the two cannot part. */
export class ProfileNotes {
  private readonly file: StateFile<Notes>;

  constructor(profileDir: string) {
    this.file = new StateFile(path.join(profileDir, 'zhihu-mcp.json'), notesSchema);
  }

  read(): Notes {
    return this.file.read() ?? { version: 1 };
  }

  update(change: Partial<Notes>): void {
    this.file.write({ ...this.read(), ...change }, { fsync: false });
  }
}
