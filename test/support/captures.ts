import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** Real replies from Zhihu. They are other people's work, so they stay outside the project. */
export const capturesFolder = path.resolve(import.meta.dirname, '../../../shared/zhihu/captures');

export const hasCaptures = existsSync(capturesFolder);

export const readCapture = (name) => readFileSync(path.join(capturesFolder, name), 'utf8');

/** The captures in one folder, as names for `readCapture`. */
export const capturesIn = (folder) =>
  readdirSync(path.join(capturesFolder, folder)).map((file) => `${folder}/${file}`);

/** Like `describe`, but where the captures are absent the suite says that it was skipped. */
export function describeCaptures(title, body) {
  describe(title, hasCaptures ? body : () => it('is skipped: ../shared/zhihu/captures is absent'));
}
