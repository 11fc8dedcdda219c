import type { Paper } from './paper.ts';
import { groupEnd, texToText } from './tex.ts';

/** A title stands near the top, so only this much of a file is searched. */
const HEAD_CHARS = 200_000;

const optional = String.raw`\s*(?:\[[^\[\]]*\]\s*)?`;
const commandNamed = (names: string) => new RegExp(String.raw`\\(?:${names})\*?${optional}(?=\{)`, 'g');

/** Each match of `opening` with the braced argument after it. */
function* uses(tex: string, opening: RegExp) {
  let done = 0;
  for (const { 0: matched, 1: name, index: start } of tex.matchAll(opening)) {
    if (start < done) continue;
    const from = start + matched.length;
    const end = groupEnd(tex, from);
    if (!end) return;
    yield { name, start, end, argument: tex.slice(from + 1, end - 1) };
    done = end;
  }
}

const argumentsOf = (tex: string, names: string) =>
  [...uses(tex, commandNamed(names))].map(({ argument }) => argument);

const asides =
  'thanks|footnote|[a-z]+(?:ref|note|notemark)|inst|textsuperscript|[vh]space|label|cite[pt]?|includegraphics|orcid[A-Za-z]*';

function withoutAsides(tex: string): string {
  let [kept, from] = ['', 0];
  for (const { start, end } of uses(tex, commandNamed(asides)))
    [kept, from] = [kept + tex.slice(from, start).replace(/~$/, ''), end];
  return kept + tex.slice(from);
}

/** A paper often names its method by a macro, and uses that in the title. */
function macroExpander(tex: string): (part: string) => string {
  const definition = /\\(?:(?:re)?newcommand\*?|def)\s*\{?(\\[a-zA-Z]+)\}?\s*(?=\{)/g;
  const macros = new Map(
    [...uses(tex, definition)].map(({ name, argument }) => [name, argument.slice(0, 200)]),
  );
  const once = (part: string) =>
    part
      .slice(0, 5000)
      .replace(/\\[a-zA-Z]+/g, (name) => (macros.has(name) ? `{${macros.get(name)}}` : name));
  return (part) => once(once(part));
}

export function latexPaper(source: string): Paper | undefined {
  const tex = source
    .slice(0, HEAD_CHARS)
    .replace(/\\[^]|%.*(?:\r?\n[ \t]*)?/g, (found) => (found.startsWith('%') ? '' : found));
  const expand = macroExpander(tex);
  const plain = (part = '') =>
    texToText(
      withoutAsides(expand(part))
        .replace(/\\\\(?:\[[^[\]]*\])?/g, ' ')
        .replace(/\\xspace|\\footnotemark(?:\[\d\])?/g, ''),
    );

  const title = plain(argumentsOf(tex, 'title|icmltitle').findLast((given) => !given.includes('#1')));
  if (!title) return undefined;
  const authors = argumentsOf(tex, 'author|icmlauthor')
    .flatMap((list) => withoutAsides(list).split(/\\(?:and|And|AND)\b/))
    // What follows a line break is the affiliation.
    .flatMap((block) =>
      block
        .split('\\\\', 1)
        .join('')
        .replace(/\$[^$]*\$/g, '')
        .split(/,|\\q?quad|\band\b/),
    )
    .slice(0, 100)
    .map(plain)
    .filter(Boolean);
  const abstract = /\\begin\{abstract\}([^]*?)(?:\\end\{abstract\}|$)/.exec(tex)?.[1];
  return { title, authors, abstract: plain(abstract) || undefined };
}
