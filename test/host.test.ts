import assert from 'node:assert/strict';
import { Suite, Test } from 'mocha';
import { testFiles } from './setup/test-files.mjs';
import { runHostFile } from './support/editor/run-host-file.ts';
import { startSite } from './support/site.ts';

const FILE_TIMEOUT_MS = 600_000;

const replay = ({ title, skipped, failure }) =>
  new Test(title, skipped ? undefined : () => assert.ifError(failure && new Error(failure)));

for (const file of testFiles('.host.ts')) {
  describe(file, function () {
    let site;
    before(async () => (site = await startSite()));
    after(() => site?.close());

    it('runs inside the extension host', async () => {
      const results = await runHostFile(site, file, FILE_TIMEOUT_MS);
      assert.ok(results.length > 0, 'The file holds no test');
      const inner = Suite.create(this, 'inside');
      for (const result of results) inner.addTest(replay(result));
    }).timeout(FILE_TIMEOUT_MS + 60_000);
  });
}
