import assert from 'node:assert/strict';
import fc from 'fast-check';
import { accessWith } from '../../src/open-platform/access.ts';
import { cleanSecret, redact, redactingWriter } from '../../src/open-platform/secret.ts';
import { assertFails, seeded } from './support.ts';

describe('the Access Secret', () => {
  const at = (openBaseUrl) => ({ openBaseUrl, navTimeoutMs: 1000 });

  it('is the same however it was pasted', () => {
    const pasted = [
      'a1-B2=',
      '  a1-B2=\r\n',
      '"a1-B2="',
      '“a1-B2=”',
      '\uFEFFa1-\u200bB2=\u3000',
      'Bearer a1-B2=',
      "'bearer  a1-B2=',",
      'Authorization: Bearer <a1-B2=>',
      '"Authorization": "Bearer a1-B2="',
      'export ZHIHU_ACCESS_SECRET="a1-B2="',
      'Access Secret：a1-B2=',
    ];
    for (const text of pasted) assert.equal(cleanSecret(text), 'a1-B2=', text);
  });

  it('counts as absent when blank', async () => {
    for (const blank of [undefined, '', ' \n', '""', 'Bearer '])
      await assertFails(() => accessWith(at('http://127.0.0.1'), blank), 'NO_SECRET');
  });

  it('is refused, unquoted, when it cannot be a header', async () => {
    for (const secret of ['zq1 zq2', 'zq1\r\nX: zq2', 'zq密钥', 'zq'.repeat(600)]) {
      const failure = await assertFails(() => accessWith(at('http://127.0.0.1'), secret), 'BAD_SECRET');
      assert.doesNotMatch(JSON.stringify(failure), /zq/);
    }
  });

  // `accessWith` only checks the address. Nothing is sent.
  it('may go over plain HTTP to loopback alone', async () => {
    for (const host of ['platform.invalid', '127.0.0.1.invalid', 'localhost.invalid', 'localhost@a.invalid'])
      await assertFails(() => accessWith(at(`http://${host}`), 's3'), 'INVALID_PARAM', /plain HTTP/);
    for (const base of ['http://localhost:1', 'http://[::1]:1', 'https://platform.invalid/gate'])
      assert.equal(accessWith(at(`${base}/`), 's3').openBaseUrl, base);
  });

  it('is redacted from a stream wherever the pieces part', () => {
    const secret = 'abab1';
    const piece = fc.string({ unit: fc.constantFrom('a', 'b', 'ab', '1', 'ab1', '字') });
    const property = fc.property(fc.array(piece), (pieces) => {
      let out = '';
      const writer = redactingWriter(secret, (text) => (out += text));
      pieces.forEach(writer.write);
      writer.end();
      assert.equal(out, redact(pieces.join(''), secret));
    });
    fc.assert(property, seeded);
  });
});
