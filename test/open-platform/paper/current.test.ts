import assert from 'node:assert/strict';
import fc from 'fast-check';
import { paperAt } from '../../../src/open-platform/paper/current.ts';
import { seeded } from '../support.ts';

async function paperIn(path, text, more = {}) {
  const paper = await paperAt({ path, text, languageId: 'plaintext', offset: 0, selection: '', ...more });
  return paper && JSON.parse(JSON.stringify(paper));
}
const asSaved = (text) => [text, text.replaceAll('\n', '\r\n'), `\uFEFF${text}`];

describe('the current paper', () => {
  it('is a LaTeX title, with its authors and abstract', async () => {
    const tex = String.raw`\newcommand{\method}{\textsc{Tide}\xspace}
% \title{An old title}
\titlerunning{Short}
\title[Short]{\vspace{-1em}\Large\bf \method: 100\% Na\"ive % really?
  Caches\\[2mm] in \LaTeX\thanks{Funded by {nobody}.}}
\author{Ren\'ee M\"uller$^{1}$, Li~Si\thanks{a, b} \\ Some University \And Jan Berg\inst{2}}
\begin{document}
\begin{abstract}
  \method{} is fast~\cite{a}.
\end{abstract}`;
    for (const text of asSaved(tex)) {
      assert.deepEqual(await paperIn('/a/Main.TEX', text), {
        title: 'Tide: 100% Naïve Caches in LaTeX',
        authors: ['Renée Müller', 'Li Si', 'Jan Berg'],
        abstract: 'Tide is fast.',
      });
    }
    assert.equal(await paperIn('a.tex', '\\section{Intro} \\title{Never closed'), undefined);
  });

  it('is Markdown front matter, read as text', async () => {
    const markdown = `---  \nTitle: TIDE: Caches\nauthor:\n  - name: Li Si\n  - Jan Berg\narxiv: 2103.00020\ndate: 2021-02-26\nabstract: >\n  One: two\n  three\n---\n# Notes`;
    for (const text of [...asSaved(markdown), markdown.replaceAll(' ', '\u00a0')]) {
      assert.deepEqual(await paperIn('a.md', text), {
        title: 'TIDE: Caches',
        authors: ['Li Si', 'Jan Berg'],
        year: '2021',
        arxiv_id: '2103.00020',
        abstract: 'One: two three',
      });
    }
    for (const broken of ['title: "Open', 'title: *Tide*'])
      await assert.rejects(paperIn('a.md', `---\n${broken}\n---\n`), {
        code: 'INVALID_PARAM',
        message: /front matter/,
      });
  });

  it('is the first heading outside code and comments', async () => {
    const headings = [
      '```sh\n# not this\n```\n<!--\n# nor this\n-->\n## **TIDE** and [`Caches`](a) ##',
      '---\ntags: [a]\n---\nTIDE and Caches\n===',
      '---\n---\n# TIDE and Caches',
    ];
    for (const text of headings.flatMap(asSaved))
      assert.deepEqual(await paperIn('untitled', text, { languageId: 'markdown' }), {
        title: 'TIDE and Caches',
      });
    assert.equal(await paperIn('a.md', 'No heading.'), undefined);
  });

  it('is a selected title before the document’s own, but not before a BibTeX entry', async () => {
    const selection = ' Eﬃcient Ca\u00AD\nches\r\n at Scale ';
    for (const path of ['a.md', 'a.py'])
      assert.deepEqual(await paperIn(path, '# Reading list', { selection }), {
        title: 'Efficient Caches at Scale',
      });
    assert.equal((await paperIn('a.md', '# List', { selection: 'a passage '.repeat(60) })).title, 'List');
    for (const path of ['REFS.BIB', 'Untitled-1'])
      assert.equal((await paperIn(path, '@misc{k, title = {Entry}}', { selection: 'misc' })).title, 'Entry');
    assert.equal(await paperIn('a.py', '# a comment'), undefined);
  });

  it('is refused when the file was opened in the wrong encoding', () => {
    const text = Buffer.from('@misc{k, title = {Naïve}}', 'latin1').toString();
    return assert.rejects(paperIn('a.bib', text), { code: 'INVALID_PARAM', message: /encoding/ });
  });

  it('is a paper, nothing or a named fault for any text', () => {
    const unit = fc.constantFrom(
      ...'{}[]$\\%#*&:- a\n"',
      '\\title',
      '\\author',
      '\\def\\a',
      '\\a',
      '---\n',
      'title: ',
    );
    const start = fc.constantFrom('', '---\n', '\\title{');
    const property = fc.asyncProperty(
      start,
      fc.string({ unit, maxLength: 50, size: 'max' }),
      async (head, text) => {
        for (const path of ['a.md', 'a.tex']) {
          await paperIn(path, `${head}${text}}\n---\n`).then(
            (paper) => assert.ok(!paper || /^\S(.*\S)?$/.test(paper.title)),
            (error) => assert.equal(error.code, 'INVALID_PARAM', error),
          );
        }
      },
    );
    return fc.assert(property, seeded);
  });
});
