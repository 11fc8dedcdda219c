import { readdirSync } from 'node:fs';
import path from 'node:path';
import { root } from './programs.mjs';

/** The files under test/ with this ending, as paths from the root with forward slashes. */
export const testFiles = (ending) =>
  readdirSync(path.join(root, 'test'), { recursive: true })
    .map((file) => ['test', ...file.split(path.sep)].join('/'))
    .filter((file) => file.endsWith(ending) && !file.startsWith('test/output/'))
    .sort();

/** What `npm test -- ...` passes to Mocha. With no file named, that is every test file. */
export function mochaArguments(given) {
  const hostFiles = given.filter((word) => word.endsWith('.host.ts'));
  const rest = given.filter((word) => !hostFiles.includes(word));
  const namesFiles = rest.some((word) => word.endsWith('.test.ts'));
  if (hostFiles.length === 0) return namesFiles ? rest : [...testFiles('.test.ts'), ...rest];
  if (namesFiles || hostFiles.length > 1) throw new Error('Name a *.host.ts file by itself.');
  return [
    'test/host.test.ts',
    '--fgrep',
    path.relative(root, hostFiles[0]).replaceAll(path.sep, '/'),
    ...rest,
  ];
}
