import { Command } from 'commander';
import { version } from '../../package.json';
import * as account from './account.ts';
import { reportFailure } from './context.ts';
import * as convert from './convert.ts';
import * as doctor from './doctor.ts';
import * as exporting from './export.ts';
import * as read from './read.ts';
import * as writing from './writing.ts';

export async function main(): Promise<void> {
  // A reader such as `head` may leave early. That is no failure, and the browser must still be closed.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') process.exitCode = 1;
    });
  }
  const program = new Command('zhihu-mcp')
    .description('Read and write Zhihu through your own browser. With no command, serves MCP on stdio.')
    .version(version)
    .showHelpAfterError('Run zhihu-mcp --help for usage.');
  for (const topic of [account, read, exporting, writing, convert, doctor]) topic.register(program);
  await program.parseAsync().catch(reportFailure);
}
