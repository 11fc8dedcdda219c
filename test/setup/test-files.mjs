import { readdirSync } from 'node:fs';
import path from 'node:path';
import { root } from './programs.mjs';

/** The files under test/ with this ending, as paths from the root with forward slashes. */
export const testFiles = (ending) =>
  readdirSync(path.join(root, 'test'), { recursive: true })
    .map((file) => ['test', ...file.split(path.sep)].join('/'))
    .filter((file) => file.endsWith(ending) && !file.startsWith('test/output/'))
    .sort();
