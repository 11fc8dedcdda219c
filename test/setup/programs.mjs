import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '..', '..');
export const onWindows = process.platform === 'win32';

export const isFile = (file) => statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** The full path of a program on PATH. Set-up runs before any npm package is there to do this. */
export function onPath(name) {
  const endings = onWindows ? ['.exe', '.cmd'] : [''];
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter(Boolean)
    .flatMap((folder) => endings.map((ending) => path.join(folder, name + ending)))
    .find(isFile);
}

/** Arguments for `spawn`. Windows starts a .cmd file only through its shell, which needs each word quoted. */
export function spawnable(program, args, options) {
  if (!program.endsWith('.cmd')) return [program, args, options];
  return [[program, ...args].map((word) => `"${word}"`).join(' '), [], { ...options, shell: true }];
}

/** Runs a program to its end in the project's root, and returns its exit code. */
export function attempt(program, args, options) {
  const { status, error } = spawnSync(
    ...spawnable(program, args, { cwd: root, stdio: 'inherit', ...options }),
  );
  if (error) throw error;
  return status ?? 1;
}

export function run(program, args, options) {
  const status = attempt(program, args, options);
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')} ended with code ${status}.`);
}

/** Goes to stderr, because stdout belongs to the command that follows the set-up. */
export const announce = (line) => console.error(`[set-up] ${line}`);
