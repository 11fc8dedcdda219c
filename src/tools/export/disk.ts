import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Files } from './folder.ts';

export function filesUnder(root: string): Files {
  const at = (names: string[]) => path.join(root, ...names);
  return {
    list: async (names) => (existsSync(at(names)) ? readdir(at(names)) : []),
    read: (names) => readFile(at(names)),
    async write(names, bytes) {
      await mkdir(path.dirname(at(names)), { recursive: true });
      await writeFileAtomic(at(names), Buffer.from(bytes));
    },
    remove: (names) => rm(at(names), { force: true }),
  };
}
