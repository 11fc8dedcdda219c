import { type Command, Option } from 'commander';
import { type Disclaimer, disclaimers } from '../model/disclaimer.ts';
import { withToolContext } from './context.ts';

export interface WriteOptions {
  format?: 'markdown' | 'text';
  disclaimer?: Disclaimer;
  baseRevision?: string;
  plain?: boolean;
  publish?: boolean;
  replace?: boolean;
  confirm?: boolean;
}

const commands = () => import('./write-file.ts');

const withTextOptions = (command: Command) =>
  command
    .addOption(
      new Option('--format <format>', 'by default, text for a .txt file').choices(['markdown', 'text']),
    )
    .addOption(new Option('--disclaimer <kind>', "set the answer's 创作声明").choices(disclaimers))
    .option(
      '--base-revision <revision>',
      'the revision to replace, in place of the one remembered for the file',
    )
    .option('--plain', "send a plain equivalent of what Zhihu's editor dropped");

export function register(program: Command): void {
  const draft = program
    .command('draft')
    .description('save a file as your draft answer to a question; with no file, print the draft')
    .argument('<url>', 'a link to a question')
    .argument('[file]', 'a Markdown or text file')
    .option('--publish', 'make it public');
  withTextOptions(draft).action((url: string, file: string | undefined, options: WriteOptions) =>
    withToolContext(async (context) => (await commands()).draft(url, file, options, context)),
  );

  const edit = program
    .command('edit')
    .description('preview adding a file to your published answer')
    .argument('<url>', 'a link to your answer')
    .argument('<file>', 'a Markdown or text file')
    .option('--replace', 'put it in place of the answer')
    .option('--confirm', 'make the change');
  withTextOptions(edit).action((url: string, file: string, options: WriteOptions) =>
    withToolContext(async (context) => (await commands()).edit(url, file, options, context)),
  );
}
