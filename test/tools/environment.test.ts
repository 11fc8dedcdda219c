import assert from 'node:assert/strict';
import { homedir } from 'node:os';
import path from 'node:path';
import { fromEnvironment } from '../../src/tools/environment.ts';

describe("a server's working folders", () => {
  const start = process.cwd();
  afterEach(() => process.chdir(start));
  const foldersIn = (folder) => (process.chdir(folder), fromEnvironment().folders);

  it('are the folder that it was started in', () => {
    assert.deepEqual(foldersIn(import.meta.dirname), [import.meta.dirname]);
  });

  it('are none where that would be the whole home folder', () => {
    assert.deepEqual(foldersIn(homedir()), []);
    assert.deepEqual(foldersIn(path.parse(homedir()).root), []);
  });
});
