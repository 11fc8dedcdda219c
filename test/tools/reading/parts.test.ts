import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bodyOf, partEnd } from '../../../src/tools/reading/parts.ts';

function partsOf(blocks, max) {
  const body = bodyOf(blocks);
  const parts = [];
  for (let start = 0; start < body.text.length;) {
    const end = partEnd(body, start, max);
    assert.ok(end > start);
    parts.push(body.text.slice(start, end));
    start = end;
  }
  return parts;
}

describe('the parts of a body', () => {
  it('end between blocks', () => {
    assert.deepEqual(partsOf(['aa\n', 'bb\n', 'cccccc\n'], 8), ['aa\nbb\n', 'cccccc\n']);
  });

  it('split a long block at a sentence, and leave no heading alone before it', () => {
    assert.deepEqual(partsOf(['题\n', '一二三四。五六七八。九十'], 9), ['题\n一二三四。', '五六七八。九十']);
  });

  it('are the whole, keep to the limit, and split no character or block that could stay whole', () => {
    const block = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '。', '😀', '字'), maxLength: 40 });
    const property = fc.property(fc.array(block), fc.integer({ min: 1, max: 60 }), (blocks, max) => {
      const parts = partsOf(blocks, max);
      assert.equal(parts.join(''), blocks.join(''));
      for (const part of parts) assert.ok(part.isWellFormed() && part.length <= Math.max(max, 2));
      for (const block of blocks.filter(({ length }) => length > 0 && length <= max))
        assert.ok(parts.some((part) => part.includes(block)));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
