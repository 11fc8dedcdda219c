import { homedir } from 'node:os';
import path from 'node:path';
import { cleanSecret } from '../open-platform/secret.ts';

/** Some agents start a server at the root or in the home folder, which would put every picture within reach. */
function workingFolders(): string[] {
  const folder = process.cwd();
  const holdsHome = !/^\.\.|:/.test(path.relative(folder, homedir()));
  return holdsHome ? [] : [folder];
}

/** The parts of a tool's context that a process outside the editor takes from its surroundings. */
export const fromEnvironment = () => ({
  secret: () => Promise.resolve(cleanSecret(process.env.ZHIHU_ACCESS_SECRET)),
  folders: workingFolders(),
});
