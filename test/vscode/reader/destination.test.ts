import assert from 'node:assert/strict';
import fc from 'fast-check';
import { destinationOf } from '../../../src/vscode/reader/destination.ts';

describe('where a click leads', () => {
  it('keeps Zhihu pages in the reader', () => {
    assert.deepEqual(destinationOf('https://zhuanlan.zhihu.com/p/12?utm=1'), { type: 'article', id: '12' });
  });

  for (const href of [
    'https://www.zhihu.com/topic/1',
    'https://elsewhere.invalid/?from=https://www.zhihu.com/question/1',
    'https://www.zhihu.com.elsewhere.invalid/question/1',
    'mailto:someone@elsewhere.invalid',
  ])
    it(`sends ${href} out`, () => assert.equal(String(destinationOf(href)), href));

  it('lets no other scheme out, however it is wrapped', () => {
    const scheme = fc.mixedCase(fc.constantFrom('command', 'javascript', 'vscode', 'file', 'data', 'c'));
    const wrap = fc.constantFrom(
      (href) => href,
      (href) => ` \t${href}`,
      (href) => href.replace(/^./, '$&\n'),
      (href) => `https://link.zhihu.com/?target=${encodeURIComponent(href)}`,
    );
    const property = fc.property(scheme, fc.string(), wrap, (name, rest, wrapped) => {
      const destination = destinationOf(wrapped(`${name}:${rest}`));
      if (destination instanceof URL) assert.match(destination.protocol, /^https?:$/);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
