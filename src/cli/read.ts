import type { Command } from 'commander';
import { withToolContext } from './context.ts';
import { print, printJson } from './terminal.ts';

const read = (url: string, options: { comments?: boolean; json?: boolean }) =>
  withToolContext(async ({ zhihu, call }) => {
    const link = (await import('../site/links.ts')).parseContentLink(url);
    const [content, { asJson, commentsAsMarkdown, documentOf }] = await Promise.all([
      zhihu.content({ link }, call),
      import('./read-output.ts'),
    ]);
    // Printed first, so that a failure on the comments does not lose it.
    if (!options.json) print(documentOf(content));
    const comments = options.comments ? await zhihu.comments({ link }, call) : undefined;
    if (options.json) printJson(asJson(content, comments));
    else if (comments) print(commentsAsMarkdown(content, comments));
  });

export function register(program: Command): void {
  program
    .command('read')
    .description('print an answer, article, pin or question as Markdown')
    .argument('<url>', 'a Zhihu link')
    .option('--comments', 'add the first page of comments')
    .option('--json', 'print the fields of zhihu_get_content instead')
    .action(read);
}
