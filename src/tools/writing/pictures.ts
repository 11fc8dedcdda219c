import { readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { ZhihuError } from '../../model/error.ts';

/** How a caller reads the pictures that a text refers to. */
export interface PictureFiles {
  /** `src` is the decoded path as the text gives it. Rejects when there is no such file. */
  open(src: string): Promise<{ size: number; read(): Promise<Uint8Array> }>;
}

function isInside(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way !== '..' && !way.startsWith(`..${path.sep}`) && !path.isAbsolute(way);
}

const outside = () =>
  new ZhihuError('INVALID_PARAM', 'it is outside the workspace or working folder', {
    hint: 'Copy the picture into the workspace, or give a web address.',
  });

const existing = async (paths: string[]) =>
  (await Promise.all(paths.map((each) => realpath(each).catch(() => [])))).flat();

/**
 * Files on this machine. A relative path starts from the first of `bases` that has it.
 * With `confined`, a file's real path must be under one of them, so neither `..` nor a link leads out.
 */
export function localFiles(bases: string[], { confined }: { confined: boolean }): PictureFiles {
  return {
    async open(src) {
      const given = /^file:/i.test(src) ? fileURLToPath(src) : src.replaceAll('\\', '/');
      const folders = [...bases, ...(await existing(bases))];
      const isAllowed = (file: string) => !confined || folders.some((folder) => isInside(folder, file));
      // Checked before the disk is asked too, so that a refusal does not tell which files exist elsewhere.
      const candidates = bases.map((base) => path.resolve(base, given)).filter(isAllowed);
      if (candidates.length === 0) throw outside();
      const [file] = await existing(candidates);
      if (!file) throw new Error(`there is no file at ${candidates[0]}`);
      if (!isAllowed(file)) throw outside();
      const stats = await stat(file);
      if (!stats.isFile()) throw new Error('it is not a file');
      return { size: stats.size, read: () => readFile(file) };
    },
  };
}

const signatures = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250/,
};

/** By the first bytes, whatever the file is called. */
export function pictureType(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 12)).toString('hex');
  return Object.entries(signatures).find(([, signature]) => signature.test(start))?.[0];
}
