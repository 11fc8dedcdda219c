import { type Entry, parse } from '@retorquere/bibtex-parser';
import { ZhihuError } from '../../model/error.ts';
import { t } from '../../model/language.ts';
import { clip } from '../../model/text.ts';
import { type Block, blocksOf, closedText, stringsFor } from './bibtex-blocks.ts';
import { arxivIdIn, type Paper } from './paper.ts';
import { asWritten, creatorName, isTooDeep, texToText } from './tex.ts';

/** Room for the thousands of authors of a physics paper. */
const MAX_ENTRY_CHARS = 200_000;

const prose = ['title', 'subtitle', 'abstract', 'journal', 'journaltitle', 'booktitle', 'school'];
const options = {
  ...asWritten,
  fieldMode: Object.fromEntries(prose.map((field) => [field, 'verbatim' as const])),
};

const hasLoneDollar = (text: string) => (text.match(/(?<!\\)\$/g)?.length ?? 0) % 2 === 1;

/** BibTeX accepts "$5", where the parser sees a formula that never ends. */
const escapeLoneDollars = (text: string) =>
  hasLoneDollar(text)
    ? text.replace(/.+/g, (line) => (hasLoneDollar(line) ? line.replace(/(?<!\\)\$/g, '\\$') : line))
    : text;

/** The entry's fields, or what is wrong with it. */
function fieldsOf(block: Block, blocks: Block[]): Entry['fields'] | string {
  const text = closedText(block);
  if (!text) return t('a closing brace is missing', '缺少右花括号');
  if (text.length > MAX_ENTRY_CHARS)
    return t(`it is longer than ${MAX_ENTRY_CHARS} characters`, `超过 ${MAX_ENTRY_CHARS} 个字符`);
  const strings = stringsFor(text, blocks).join('\n');
  if (isTooDeep(strings + text)) return t('its braces are nested too deeply', '花括号嵌套过深');
  // An entry copied from a web page is often indented with no-break spaces.
  const source = `${strings}\n${escapeLoneDollars(text)}`.replace(/[^\S\n]/g, ' ');
  const { entries, errors } = parse(source, options);
  // An abbreviation may be defined in another file. Its name then stands for it.
  const fault = errors.find(({ error }) => !error.startsWith('Unresolved @string'));
  if (!fault) return entries[0]?.fields ?? t('it has no fields', '没有字段');
  const near = /found "(.*)"\.\.\./.exec(fault.error)?.[1];
  if (!near) return clip(fault.error, 80);
  const place = clip(near, 40);
  return t(`a comma, brace or quote is amiss near "${place}"`, `“${place}”附近的逗号、花括号或引号有误`);
}

function toPaper(fields: Entry['fields']): Paper {
  const text = (...names: string[]) => texToText(names.map((name) => fields[name]).find(Boolean) ?? '');
  const literal = (name: string) => fields[name]?.replace(/\\(?=[_%&#~])|[{}]/g, '').trim() || undefined;
  const venue = text('journal', 'journaltitle', 'booktitle', 'school');
  const archive = fields.archiveprefix ?? fields.eprinttype ?? 'arxiv';
  return {
    title: [text('title'), text('subtitle')].filter(Boolean).join(': '),
    authors: (fields.author ?? fields.editor)?.map(creatorName),
    // Google Scholar gives a preprint the journal "arXiv preprint arXiv:1706.03762".
    venue: (arxivIdIn(venue) ? 'arXiv' : venue) || undefined,
    year: /\d{4}/.exec(fields.year ?? fields.date ?? '')?.[0],
    doi: literal('doi'),
    arxiv_id: [/arxiv/i.test(archive) ? literal('eprint') : '', venue, literal('url')]
      .map(arxivIdIn)
      .find(Boolean),
    url: literal('url'),
    abstract: text('abstract') || undefined,
  };
}

/** The entry at an offset, or the one just above if only blank lines lie between. Only that one is parsed. */
export function bibtexPaper(source: string, offset: number): Paper | undefined {
  const blocks = blocksOf(source);
  const block = blocks.findLast(({ start }) => start <= offset);
  if (!block || ['string', 'comment', 'preamble'].includes(block.type)) return undefined;
  const end = block.start + (closedText(block) ?? block.text).length;
  const lineEnd = source.indexOf('\n', offset);
  const [, ...linesBelow] = source.slice(end, lineEnd < 0 ? undefined : lineEnd).split('\n');
  if (linesBelow.some((line) => line.trim())) return undefined;

  function refuse(cause: string, { start }: Block): never {
    const line = source.slice(0, start).split('\n').length;
    const message = t(
      `The BibTeX entry on line ${line} cannot be used: ${cause}.`,
      `第 ${line} 行的 BibTeX 条目无法使用：${cause}。`,
    );
    throw new ZhihuError('INVALID_PARAM', message, { hint: 'Correct the entry.' });
  }

  const fields = fieldsOf(block, blocks);
  if (typeof fields === 'string') refuse(fields, block);
  const parent = blocks.find(
    ({ name, type }) => type !== 'string' && name === fields.crossref?.toLowerCase(),
  );
  const inherited = parent && fieldsOf(parent, blocks);
  if (typeof inherited === 'object') {
    const { booktitle = inherited.title, year, date } = inherited;
    for (const [name, value] of Object.entries({ booktitle, year, date })) if (value) fields[name] ??= value;
  }
  const paper = toPaper(fields);
  return paper.title ? paper : refuse(t('it has no title', '没有标题'), block);
}
