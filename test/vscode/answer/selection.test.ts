import assert from 'node:assert/strict';
import { selectionSource } from '../../../src/vscode/answer/selection.ts';

describe('a selection as a text of its own', () => {
  const select = (whole, part) =>
    selectionSource(whole, whole.indexOf(part), whole.indexOf(part) + part.length);

  it('keeps its line, and brings only the definitions that it uses', () => {
    const whole =
      '[CJ]: https://example.com/cj\r\n\r\n山水[^1]，见[茶经][cj]\r\n\r\n[^1]: 陆羽\r\n    卷下\r\n[^2]: 别的\r\n';
    assert.equal(
      select(whole, '山水[^1]，见[茶经][cj]'),
      '\n\n山水[^1]，见[茶经][cj]\n\n[CJ]: https://example.com/cj\n\n[^1]: 陆羽\n    卷下',
    );
  });

  it('adds nothing to an unfinished code block', () => {
    assert.equal(select('```\na[1]\n```\n\n[1]: https://example.com', '```\na[1]'), '```\na[1]');
  });
});
