import type { Command } from 'commander';
import { withToolContext } from './context.ts';
import { note, print } from './terminal.ts';

const login = (options: { qr?: boolean }) =>
  withToolContext(async ({ zhihu, call, settings }) => {
    const [{ hasDisplay }, { qrFile }, { drawQrCode }] = await Promise.all([
      import('../browser/display.ts'),
      import('../tools/qr-file.ts'),
      import('./qr-code.ts'),
    ]);
    const file = qrFile(settings.home);
    const signingIn = zhihu.login(
      { by: hasDisplay() && !options.qr ? 'window' : 'qr' },
      {
        ...call,
        onProgress({ message, login }) {
          note(message.en);
          if (login?.state !== 'qr') return;
          file.write(login.qr_png);
          if (login.qr_link) drawQrCode(login.qr_link);
          note(`The code is in ${file.path}`);
        },
      },
    );
    const { name, url_token } = await signingIn.finally(file.remove);
    print(`Signed in as ${name ?? url_token ?? 'a member with no name'}.`);
  });

const logout = () =>
  withToolContext(async ({ zhihu, call }) => {
    await zhihu.logout({}, call);
    print('Signed out.');
  });

export function register(program: Command): void {
  program
    .command('login')
    .description('sign in by scanning a QR code with the Zhihu app')
    .option('--qr', 'show the code in the terminal even where a window could open')
    .action(login);
  program.command('logout').description('sign out').action(logout);
}
