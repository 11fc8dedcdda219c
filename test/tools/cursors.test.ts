import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readPosition, writePosition } from '../../src/tools/discussion/position.ts';
import { contentFields, readPlace } from '../../src/tools/reading/content.ts';

const link = { type: 'answer', id: '1' };
const content = { html: '<p>甲乙丙</p>'.repeat(9), notice: null };

/** The cursor with a part replaced, and text that was never one. */
const damaged = (cursor) =>
  fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.json().map((json) => Buffer.from(json).toString('base64url')),
    fc
      .tuple(fc.nat(cursor.length), fc.nat(3), fc.string({ maxLength: 3 }))
      .map(([at, cut, put]) => cursor.slice(0, at) + put + cursor.slice(at + cut)),
  );

function worksOrIsRefused(cursor, use) {
  const property = fc.property(damaged(cursor), (text) => {
    try {
      use(text);
    } catch (error) {
      assert.equal(error.code, 'INVALID_PARAM', error.stack);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
}

describe('a damaged cursor', () => {
  it('is refused or gives the rest of the same text', () =>
    worksOrIsRefused(contentFields(content, { maxChars: 12 }).next_cursor, (cursor) => {
      const { body } = contentFields(content, { from: readPlace(cursor) });
      assert.ok(contentFields(content).body.endsWith(body));
    }));

  it('is refused or gives a place in the discussion', () => {
    const position = {
      body: { offset: 5, version: 'v' },
      list: { page: '', seen: 'abcd' },
      read: 1,
      total: 9,
    };
    worksOrIsRefused(writePosition(link, position), (cursor) => {
      const { body, list, read } = readPosition(link, cursor);
      assert.ok((body || list) && read >= 0);
    });
  });
});
