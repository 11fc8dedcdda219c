import assert from 'node:assert/strict';
import { decodeText, readTextFile } from '../../src/store/text-file.ts';

describe('text files', () => {
  const saved = '\ufeff甲\r\n乙';

  it('read the same with a byte order mark, CRLF or UTF-16', () => {
    for (const bytes of [
      Buffer.from(saved),
      Buffer.from(saved, 'utf16le'),
      Buffer.from(saved, 'utf16le').swap16(),
    ])
      assert.equal(decodeText(bytes, 'a.md'), '甲\n乙');
  });

  it('are refused, not garbled, in another encoding', () => {
    for (const bytes of [Buffer.from('d6d0cec4', 'hex'), Buffer.from('tea', 'utf16le')])
      assert.throws(() => decodeText(bytes, 'a.md'), { code: 'INVALID_PARAM', message: /a\.md.*encoding/ });
  });

  it('are named when missing', () =>
    assert.rejects(readTextFile('no-such-file.md'), { code: 'INVALID_PARAM', message: /no-such-file\.md/ }));
});
