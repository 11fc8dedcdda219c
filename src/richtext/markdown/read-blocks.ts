import type { Env, Token } from 'markdown-it';
import { oneLine, trimLines } from '../characters.ts';
import { flatten } from '../inlines.ts';
import { checkLimit, maxMarkdownDepth } from '../limits.ts';
import { tidyTex } from '../tex.ts';
import { paragraph, type Block, type BlockOf, type Reference } from '../tree.ts';
import { safeUrl } from '../urls.ts';
import type { Warning } from '../warning.ts';
import { parser } from './parser.ts';
import { commentLeftOut, readInlines, wordsOf, type Reader } from './read-inlines.ts';
import { readTableLook, withLook } from './table-look.ts';

interface Node {
  token: Token;
  line: number;
  children: Node[];
}

function nestTokens(tokens: Token[]): Node[] {
  const top: Node[] = [];
  const open: Node[] = [];
  for (const token of tokens) {
    if (token.nesting < 0) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    const node = { token, line: token.map ? token.map[0] + 1 : (parent?.line ?? 1), children: [] };
    (parent?.children ?? top).push(node);
    if (token.nesting > 0) checkLimit(open.push(node), maxMarkdownDepth, 'levels of nesting');
  }
  return top;
}

/** A note's address is its last link, or else its last bare address. */
function readNote(source: string, env: Env): Reference {
  const parse = (markdown: string) => parser.parseInline(markdown, env)[0]?.children ?? [];
  const tokens = parse(source);
  const addressOf = (token?: Token) => safeUrl(String(token?.attrGet('href') ?? ''));
  const last = tokens.findLastIndex((token) => token.type === 'link_open');
  if (last < 0) {
    const bare = [...source.matchAll(/https?:\/\/[^\s，。；）]+/g)].at(-1);
    const words = bare ? source.slice(0, bare.index) + source.slice(bare.index + bare[0].length) : source;
    return { type: 'reference', text: wordsOf(parse(words)), url: safeUrl(bare?.[0]) };
  }
  const isBare = tokens[last]?.markup === 'autolink';
  const others = tokens
    .slice(0, last)
    .filter((token) => token.markup !== 'autolink')
    .map(addressOf);
  const words = wordsOf(isBare ? tokens.toSpliced(last, 3) : tokens);
  return { type: 'reference', text: oneLine([words, ...others].join(' ')), url: addressOf(tokens[last]) };
}

/** A typed list of sources, such as `[1]: https://example.com`, reads as these. */
function unusedLinkDefinitions(tokens: Token[]): Token[] {
  const labelOf = (token: Token) => token.meta?.['label'];
  const used = new Set(tokens.flatMap((token) => token.children?.map(labelOf) ?? []));
  // Of two with one label, only the first counts.
  return tokens.filter((token) => token.type === 'reference_definition' && !used.delete(labelOf(token)));
}

/** Markdown as it is written, before it is fitted to what Zhihu holds. */
export function readMarkdown(source: string, warnings: Warning[]): Block[] {
  const env: Env = {};
  const tokens = parser.parse(source, env);
  const definitions = tokens.filter((token) => token.type === 'note');
  const notes = new Map(
    definitions.map((token) => [token.info, { token, note: readNote(token.content, env) }]),
  );
  const cited = new Set<Token>();
  const reader: Reader = {
    warn: (line, message) => void warnings.push({ line: line ?? null, message }),
    cite(label) {
      const found = notes.get(label);
      if (found) cited.add(found.token);
      return found?.note;
    },
  };

  const all = (nodes: Node[]) => nodes.flatMap((node, index) => one(node, nodes[index - 1]?.token));

  function one({ token, line, children }: Node, previous?: Token): Block | Block[] {
    switch (token.type) {
      case 'inline':
        return /^<br\s*\/?>$|^&nbsp;$/i.test(token.content)
          ? paragraph([], line)
          : readInlines(token.children ?? [], line, reader);
      case 'heading_open': {
        const blocks = all(children);
        const isEmbed = (block: Block) => block.type === 'picture' || block.type === 'card';
        const inlines = flatten(blocks.filter((block) => !isEmbed(block)));
        const heading: Block = { type: 'heading', level: Number(token.tag.slice(1)), inlines, line };
        return [...(inlines.length > 0 ? [heading] : []), ...blocks.filter(isEmbed)];
      }
      case 'blockquote_open':
        return { type: 'quote', blocks: all(children), line };
      case 'bullet_list_open':
      case 'ordered_list_open': {
        const items = children.map((item) => all(item.children));
        return {
          type: 'list',
          ordered: token.tag === 'ol',
          start: Number(token.attrGet('start') ?? 1),
          items,
          line,
        };
      }
      case 'fence':
      case 'code_block': {
        const language = /^[\w+#.-]*/.exec(token.info.trim())?.[0] ?? '';
        const text = trimLines(token.content);
        if (!text.trim()) return [];
        return language === 'math'
          ? { type: 'formula', tex: tidyTex(text), line }
          : { type: 'code', language, text, line };
      }
      case 'formula':
        return tidyTex(token.content) ? { type: 'formula', tex: tidyTex(token.content), line } : [];
      case 'table_open':
        return withLook(
          readTable(
            children.flatMap((section) => section.children),
            line,
          ),
          previous?.type === 'comment' ? previous.content : '',
        );
      case 'hr':
        return { type: 'rule', line };
      case 'comment':
        if (!readTableLook(token.content)) reader.warn(line, commentLeftOut);
        return [];
      default:
        return all(children);
    }
  }

  function readTable(sources: Node[], line: number): BlockOf<'table'> {
    const rows = sources.map((row) =>
      row.children.map((cell) => ({ header: cell.token.tag === 'th', inlines: flatten(all(cell.children)) })),
    );
    for (const row of sources) {
      const typed = (sourceLines[row.line - 1] ?? '').replace(/^[\s>]*\|?/, '').split(/(?<!\\)\|/);
      if (typed.slice(row.children.length).join('').trim())
        reader.warn(row.line, {
          en: 'This row has more cells than the header, and the extra ones are left out. Write a | inside a cell as \\|.',
          zh: '这一行的单元格比表头多，多出的已略去。单元格里的 | 请写成 \\|。',
        });
    }
    const hasHeader = rows.length === 1 || rows[0]?.some((cell) => cell.inlines.length > 0);
    return { type: 'table', rows: hasHeader ? rows : rows.slice(1), data: {}, line };
  }

  const sourceLines = source.split('\n');
  const blocks = all(nestTokens(tokens));
  for (const { info, map } of definitions.filter((token) => !cited.has(token)))
    reader.warn(map ? map[0] + 1 : undefined, {
      en: `The note [^${info}] is never cited, or is defined again below, so it was left out.`,
      zh: `脚注 [^${info}] 未被引用或在后文重复定义，已略去。`,
    });
  const noteTokens = definitions.flatMap((token) => parser.parseInline(token.content, env));
  for (const { map } of unusedLinkDefinitions([...tokens, ...noteTokens]))
    reader.warn(map ? map[0] + 1 : undefined, {
      en: 'This line defines a link that is never used, so it was left out. To show it, start it with \\[.',
      zh: '这一行定义的链接未被使用，已略去。如需显示，请以 \\[ 开头。',
    });
  return blocks;
}
