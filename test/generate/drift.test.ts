import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { generatedFiles } from './files.ts';

describe('generated files', () => {
  it('match their sources', async () => {
    for (const [file, text] of Object.entries(await generatedFiles())) {
      const committed = readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
      assert.equal(committed, text, `${file} is stale: run npm run generate`);
    }
  });
});
