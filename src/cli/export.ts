import { homedir } from 'node:os';
import path from 'node:path';
import type { Command } from 'commander';
import { reportFailure, withToolContext } from './context.ts';
import { note, print } from './terminal.ts';

const exportUrl = (url: string, { out, comments = false }: { out: string; comments?: boolean }) =>
  withToolContext(async ({ zhihu, call }) => {
    const [{ exportLink }, { parseExportLink }, { filesUnder }] = await Promise.all([
      import('../tools/export/index.ts'),
      import('../tools/export/plan.ts'),
      import('../tools/export/disk.ts'),
    ]);
    // No shell expands the `~` in `--out=~/notes`.
    const root = path.resolve(out.replace(/^~(?=$|[\\/])/, () => homedir()));
    const report = await exportLink(zhihu, parseExportLink(url), { files: filesUnder(root), comments }, call);

    for (const { url, message } of report.failed) note(`${url}: ${message}`);
    note(report.summary().en);
    print(path.join(root, ...report.path));
    if (report.failed.length > 0) process.exitCode = 1;
    if (!report.stoppedBy) return;
    reportFailure(report.stoppedBy);
    note('The export is unfinished. Run the same command to carry on.');
  });

export function register(program: Command): void {
  program
    .command('export')
    .description('save an item as Markdown with its pictures, or every item of a list')
    .argument('<url>', 'a link to an answer, article, pin, question, member, collection or column')
    .option('--out <dir>', 'the folder to save into', '.')
    .option('--comments', 'add the top comments')
    .action(exportUrl);
}
