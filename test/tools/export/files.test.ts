import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parse } from 'yaml';
import { factsIfUnedited, withFrontMatter } from '../../../src/tools/export/front-matter.ts';
import { safeName } from '../../../src/tools/export/names.ts';
import { articleContent } from '../../support/content.ts';

const seeded = { seed: 4, numRuns: 300 };
const awkward = fc.constantFrom(
  '\n',
  '\r',
  '---',
  '../',
  '"',
  ': ',
  ' ',
  '.',
  '长',
  '😀',
  '\u202e',
  'checksum: "0"\n',
);
const text = fc.string({
  unit: fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 2 })),
  maxLength: 120,
  size: 'max',
});
const saved = { with_comments: false, missing_pictures: 0 };

describe('exported file names', () => {
  it('keep the readable part of a title', () => {
    assert.equal(safeName('为什么 A/B 测试有效？', 'answer-1'), '为什么 A B 测试有效？ (answer-1)');
    assert.equal(safeName('../../etc', 'pin-2'), 'etc (pin-2)');
    assert.equal(safeName('nul.txt', 'pin-2'), '_nul.txt (pin-2)');
    assert.equal(safeName('', 'member-../x'), '(member-.._x)');
  });

  it('are valid everywhere, whatever the title', () => {
    fc.assert(
      fc.property(text, text, (title, key) => {
        const name = safeName(title, key);
        assert.doesNotMatch(name, /[\p{C}<>:"/\\|?*]|^[ .-]|[ .]$/u);
        assert.ok(Buffer.byteLength(`${name}.md.4294967295`) <= 255);
      }),
      seeded,
    );
  });
});

describe('front matter', () => {
  it('holds any title as a value, and vouches for the file', () => {
    fc.assert(
      fc.property(text, text, (title, body) => {
        const file = withFrontMatter(articleContent('2050000000000000001', { title }), saved, body);
        const fields = parse(file.slice(4, file.indexOf('\n---\n')));
        assert.equal(fields.title, title);
        assert.equal(fields.id, '2050000000000000001');
        assert.ok(factsIfUnedited(file));
      }),
      seeded,
    );
  });

  it('tells an edit from a change of line ends', () => {
    const file = withFrontMatter(articleContent(1), saved, '正文。\n');
    assert.ok(factsIfUnedited(file.replaceAll('\n', '\r\n')));
    for (const edited of [`${file}笔记`, file.replace('---\n', '---\ntags: [a]\n'), '正文。\n', ''])
      assert.equal(factsIfUnedited(edited), undefined);
  });
});
