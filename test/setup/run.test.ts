import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { packagesAreCurrent } from './install.mjs';
import { root } from './programs.mjs';
import { mochaArguments } from './test-files.mjs';

describe('set-up', () => {
  let folder;
  beforeEach(() => (folder = mkdtempSync(path.join(tmpdir(), 'zhihu-setup-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  it('loads on a clone that has no packages yet', () => {
    cpSync(import.meta.dirname, path.join(folder, 'test', 'setup'), { recursive: true });
    const { status, stderr } = spawnSync(process.execPath, ['test/setup/run.mjs', 'nothing'], {
      cwd: folder,
    });
    assert.deepEqual([status, /Name one of: start, demo/.test(stderr)], [1, true]);
  });

  it('installs only when a package is missing or has another version', () => {
    const write = (file, packages) => writeFileSync(path.join(folder, file), JSON.stringify({ packages }));
    write('package-lock.json', { '': {}, a: { version: '2' }, other: { version: '1', optional: true } });
    assert.equal(packagesAreCurrent(folder), false);
    mkdirSync(path.join(folder, 'node_modules'));
    write('node_modules/.package-lock.json', { a: { version: '1' } });
    assert.equal(packagesAreCurrent(folder), false);
    write('node_modules/.package-lock.json', { a: { version: '2' } });
    assert.equal(packagesAreCurrent(folder), true);
  });

  it('runs every test file unless some are named', () => {
    assert.ok(mochaArguments(['-g', 'x']).includes('test/setup/run.test.ts'));
    assert.deepEqual(mochaArguments(['a.test.ts', '-b']), ['a.test.ts', '-b']);
    assert.deepEqual(mochaArguments([path.join(root, 'test', 'a.host.ts')]), [
      'test/host.test.ts',
      '--fgrep',
      'test/a.host.ts',
    ]);
  });
});
