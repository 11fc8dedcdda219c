import assert from 'node:assert/strict';
import fc from 'fast-check';
import { hasCode } from '../../../src/model/error.ts';
import { bibtexPaper } from '../../../src/open-platform/paper/bibtex.ts';
import { texToText } from '../../../src/open-platform/paper/tex.ts';
import { assertFails, seeded } from '../support.ts';

/** The paper at the ‸, without the fields that it lacks. */
function paperAt(marked) {
  const paper = bibtexPaper(marked.replace('‸', ''), Math.max(0, marked.indexOf('‸')));
  return paper && JSON.parse(JSON.stringify(paper));
}

const entry = String.raw`@inproceedings{tide2024,
  title = {{TIDE}: Na\"{\i}ve \emph{Caches} --- a {{Second}} Look},‸
  author = {M{\"u}ller, Ren\'ee and Jan van der Berg and {Tide Working Group} and 张, 三 and others},
  booktitle = {Systems \& Storage},
  year = 2024,
  doi = {10.5555/tide\_24},
  url = {https://papers.example/a%20b?x=1\&y=2},
  abstract = {We cut misses by 50% when $n < 10^3$.
    It costs $5.},
}
`;
const expected = {
  title: 'TIDE: Naïve Caches — a Second Look',
  authors: ['Renée Müller', 'Jan van der Berg', 'Tide Working Group', '张三', 'et al.'],
  venue: 'Systems & Storage',
  year: '2024',
  doi: '10.5555/tide_24',
  url: 'https://papers.example/a%20b?x=1&y=2',
  abstract: 'We cut misses by 50% when n<10³. It costs $5.',
};
const neighbour = (key) => `@article{${key},\n  title = {Paper ${key}},\n  year = {2001}\n}\n`;

describe('the BibTeX entry at the cursor', () => {
  const forms = {
    clean: entry,
    CRLF: entry.replaceAll('\n', '\r\n'),
    'a BOM': `\uFEFF${entry}`,
    'odd case': entry
      .replace('@inproceedings', '@InProceedings')
      .replace(/^ {2}\w+/gm, (name) => name.toUpperCase()),
    'stray spaces': entry
      .replace('@inproceedings{', '\t @ inproceedings {\n ')
      .replaceAll(',\n', ' \t,  \n\n'),
    'no-break and ideographic spaces': entry.replace(/^ {2}(?=\w)/gm, '\u00a0\u3000'),
    parentheses: entry.replace('{tide', '(tide').replace(/\}\n$/, ')\n'),
    quotes: entry.replace(/\{(Systems.*)\}/, '"$1"'),
    comments: `% me@papers.example\n@Comment{jabref-meta: x;}\n${entry.replace('2024,\n  doi', '2024, % sure\n  % note = {x},\n  doi')}% end }`,
    '@string': `@STRING{Sys = "Systems"}\n@string{bad = {\n@string{ss = sys # { \\& }}\n${entry.replace(/\{Systems.*\}/, 'SS # "Storage"')}`,
    'broken neighbours': `@article{a, title = {Never closed,\n${entry}@article{b, title = }}} "`,
    'a neighbour on its line': neighbour('a').trim() + entry.trim() + neighbour('b'),
    crossref: `${entry.replace(/booktitle.*\n.*/, 'crossref = {SS24},')}@proceedings{ss24, title = {Systems \\& Storage}, year = 2024}`,
    '10,000 entries': Array.from({ length: 10_000 }, (_, key) =>
      key === 9000 ? entry : neighbour(key),
    ).join('\n'),
  };
  for (const [form, text] of Object.entries(forms))
    it(`reads an entry with ${form}`, () => assert.deepEqual(paperAt(text), expected));

  it('knows the arXiv forms of Google Scholar, arXiv and biblatex, and no other eprint', () => {
    const idOf = (fields) => paperAt(`@misc{k, title = {T}, ${fields}}`).arxiv_id;
    assert.equal(idOf('journal = {arXiv preprint arXiv:2103.00020}'), '2103.00020');
    assert.equal(idOf('eprint = {hep-th/9711200}, archivePrefix = {arXiv}'), 'hep-th/9711200');
    assert.equal(idOf('url = {https://arxiv.org/pdf/2103.00020v2.pdf}'), '2103.00020v2');
    assert.equal(idOf('eprint = {2103.00020}, eprinttype = {hdl}'), undefined);
    assert.deepEqual(
      paperAt('@online{k, title = {A}, subtitle = {B}, date = {2020-05}, journaltitle = cvpr}'),
      {
        title: 'A: B',
        year: '2020',
        venue: 'cvpr',
      },
    );
  });

  it('is the one above on a blank line, and none on a comment or an @string', () => {
    assert.equal(paperAt(`${neighbour('a')}‸\n${neighbour('b')}`).title, 'Paper a');
    assert.equal(paperAt(`${neighbour('a')}‸${neighbour('b')}`).title, 'Paper b');
    for (const text of [
      `${neighbour('a')}‸% On b\n${neighbour('b')}`,
      '@string{a = "‸b"}',
      `‸% top\n${neighbour('a')}`,
      '',
    ])
      assert.equal(paperAt(text), undefined, text);
  });

  it('names the line and the fault of a broken entry', async () => {
    const broken = {
      '@article{k,‸ title = {Open, year = 1\n': /line 5.*closing brace/,
      '@article{k,‸ title = {A}\n year = {1}}': /line 5.*near "year/,
      '@article{k,‸ title = {A}，\n year = {1}}': /line 5.*near "，/,
      '@article{k,‸ year = {1}}': /line 5.*no title/,
      [`@article{k,‸ title = {${'a '.repeat(100_001)}}}`]: /longer than/,
      [`@article{k,‸ title = ${'{'.repeat(5000)}a${'}'.repeat(5000)}}`]: /nested/,
    };
    for (const [text, message] of Object.entries(broken))
      await assertFails(() => paperAt(neighbour('a') + text + neighbour('b')), 'INVALID_PARAM', message);
  });

  it('finds the right entry from anywhere inside it', () => {
    const titles = fc.array(fc.stringMatching(/^[A-Za-z0-9注意é]{1,8}( [a-z@(),=%<>]{1,8}){0,4}$/), {
      minLength: 1,
    });
    const property = fc.property(titles, fc.nat(), fc.nat(), (all, which, where) => {
      const texts = all.map(
        (title, key) => `@article{k${key},\n title = {${title.replaceAll(/[,<>]+/g, (run) => run[0])}}\n}\n`,
      );
      const index = which % all.length;
      const offset = texts.slice(0, index).join('').length + (where % texts[index].length);
      const title = /title = \{(.*)\}/.exec(texts[index])[1];
      assert.equal(bibtexPaper(texts.join(''), offset).title, title);
    });
    fc.assert(property, seeded);
  });

  it('gives a paper or a named fault for any text', () => {
    const unit = fc.constantFrom(
      ...'{}{}$$\\"%#,=@~^_ a\n',
      '\\begin{a}',
      '\\(',
      '\\[',
      '\\url',
      '\\"',
      '\\frac',
      ' and ',
    );
    const property = fc.property(
      fc.string({ unit, maxLength: 60, size: 'max' }),
      fc.constantFrom('title', 'author', 'note'),
      (text, field) => {
        assert.equal(typeof texToText(text), 'string');
        try {
          bibtexPaper(`@misc{k, ${field} = {${text}}}`, 0);
        } catch (error) {
          assert.ok(hasCode(error, 'INVALID_PARAM'), error);
        }
      },
    );
    fc.assert(property, seeded);
  });
});
