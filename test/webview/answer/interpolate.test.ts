import assert from 'node:assert/strict';
import { interpolate } from '../../../webview/answer/interpolate.ts';

describe('matching lines to places on the page', () => {
  const marks = [
    { line: 1, top: 0 },
    { line: 5, top: 100 },
    { line: 5, top: 100 },
    { line: 7, top: 500 },
  ];

  it('goes evenly between blocks, and back', () => {
    for (const [line, top] of [
      [1, 0],
      [3, 50],
      [5, 100],
      [5.5, 200],
      [7, 500],
    ]) {
      assert.equal(interpolate(marks, 'line', line), top);
      assert.equal(interpolate(marks, 'top', top), line);
    }
  });

  it('stops at both ends', () => {
    assert.equal(interpolate(marks, 'top', -20), 1);
    assert.equal(interpolate(marks, 'line', 90), 500);
  });
});
