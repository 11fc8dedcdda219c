import type { Command } from 'commander';
import { withToolContext } from './context.ts';
import { print } from './terminal.ts';

const doctor = ({ live = false }: { live?: boolean }) =>
  withToolContext(async ({ zhihu, settings, call }) => {
    const { runDiagnostics } = await import('../tools/diagnostics.ts');
    const serverPath = process.argv[1] ?? '';
    if (!(await runDiagnostics({ zhihu, settings, live, serverPath, call, report: print })))
      process.exitCode = 1;
  });

export function register(program: Command): void {
  program
    .command('doctor')
    .description('check the set-up, the stdio server and the login')
    .option('--live', 'also try each kind of read on Zhihu')
    .action(doctor);
}
