import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { startCodeServer } from './editors.mjs';
import { hasDesktop } from './install.mjs';
import { spawnable } from './programs.mjs';

/** Resolves on Ctrl+C. The handlers stay, since npm passes the same signal on a second time. */
export const interrupted = () =>
  new Promise((resolve) => ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((signal) => process.on(signal, resolve)));

/** Opens a desktop window, and resolves when it has closed. */
export async function showDesktopEditor({ command, executable }, args, { ELECTRON_RUN_AS_NODE, ...env }) {
  const all = [
    ...(command ? ['--wait', '--new-window'] : []),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...args,
  ];
  const editor = spawn(...spawnable(command ?? executable, all, { env, stdio: 'ignore' }));
  await Promise.race([once(editor, 'exit'), interrupted()]);
  editor.kill();
}

/** Serves the editor behind a password until Ctrl+C. `front` may put another server before it. */
export async function serveEditor(profile, { env, folder, port, front }) {
  const stopped = interrupted();
  const password = randomBytes(9).toString('base64url');
  const server = await startCodeServer(profile, { env, password, port: front ? 0 : port });
  try {
    const address = new URL(front ? await front(server.address, port) : server.address);
    if (folder) address.searchParams.set('folder', folder);
    console.log(`\nOpen ${address}\nPassword: ${password}`);
    console.log(`From another computer: ssh -L ${address.port}:127.0.0.1:${address.port} THIS-HOST`);
    console.log('Press Ctrl+C to stop.');
    if (hasDesktop()) {
      const opener = process.platform === 'darwin' ? 'open' : 'xdg-open';
      spawn(opener, [address.href], { stdio: 'ignore', detached: true })
        .on('error', () => {})
        .unref();
    }
    await stopped;
  } finally {
    await server.close();
  }
}
