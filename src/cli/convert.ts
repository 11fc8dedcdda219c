import path from 'node:path';
import type { Command } from 'commander';
import { hasCode, ZhihuError } from '../model/error.ts';
import type { Warning } from '../richtext/warning.ts';
import { readTextFile } from '../store/text-file.ts';
import { reportFailure } from './context.ts';
import { note } from './terminal.ts';

interface Options {
  editable?: boolean;
}

interface Converted {
  output: string;
  warnings: Warning[];
}

async function htmlToMarkdown(html: string, { editable }: Options): Promise<Converted> {
  const { fromHtml } = await import('../richtext/from-html.ts');
  const tree = fromHtml(html);
  if (editable) {
    const { toEditableMarkdown } = await import('../richtext/to-editable-markdown.ts');
    const { markdown, warnings } = toEditableMarkdown(tree);
    return { output: markdown, warnings };
  }
  const { toMarkdown } = await import('../richtext/to-markdown.ts');
  const { plainMarkdownLosses } = await import('../richtext/markdown/losses.ts');
  return {
    output: toMarkdown(tree),
    warnings: plainMarkdownLosses(tree).map((message) => ({ line: null, message })),
  };
}

async function markdownToHtml(markdown: string): Promise<Converted> {
  const { fromMarkdown } = await import('../richtext/from-markdown.ts');
  const { toZhihuHtml } = await import('../richtext/to-zhihu-html.ts');
  const { tree, warnings } = fromMarkdown(markdown);
  return { output: toZhihuHtml(tree, { form: 'stored' }), warnings };
}

const converters: Record<string, typeof htmlToMarkdown> = {
  '.md': markdownToHtml,
  '.markdown': markdownToHtml,
  '.html': htmlToMarkdown,
  '.htm': htmlToMarkdown,
};

/** Here the HTML is the user's own, not Zhihu's. */
function asInputError(error: unknown): never {
  throw hasCode(error, 'PARSE_ERROR') ? new ZhihuError('INVALID_PARAM', error.message) : error;
}

async function convert(file: string, options: Options): Promise<void> {
  const converter = converters[path.extname(file).toLowerCase()];
  if (!converter) throw new ZhihuError('INVALID_PARAM', `${file} is neither a .md nor an .html file.`);
  const { output, warnings } = await converter(await readTextFile(file), options).catch(asInputError);
  for (const { line, message } of warnings) note(`${file}${line ? `:${line}` : ''}: warning: ${message.en}`);
  if (!output) throw new ZhihuError('INVALID_PARAM', `${file} has no content to convert.`);
  process.stdout.write(`${output}\n`);
}

export function register(program: Command): void {
  program
    .command('convert')
    .description('convert a .md file to Zhihu HTML, or an .html file to Markdown, offline')
    .argument('<file>')
    .option('--editable', 'keep cards, mentions and picture settings as placeholders, to convert back later')
    .action((file: string, options: Options) => convert(file, options).catch(reportFailure));
}
