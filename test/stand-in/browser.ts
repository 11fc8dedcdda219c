import { writeFile } from 'node:fs/promises';
import path from 'node:path';

/** Zhihu's host names lead to the stand-in, and every other name or address but loopback leads nowhere. */
export const browserArgsFor = (port: number) => [
  `--host-resolver-rules=${[
    `MAP zhihu.com 127.0.0.1:${port}`,
    `MAP *.zhihu.com 127.0.0.1:${port}`,
    `MAP *.zhimg.com 127.0.0.1:${port}`,
    'MAP * ~NOTFOUND',
    'EXCLUDE 127.0.0.1',
    'EXCLUDE localhost',
  ].join(', ')}`,
  '--ignore-certificate-errors',
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--no-pings',
];

const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

/** An executable that becomes Chromium, so the caller's process id and pipes are the browser's own. */
export async function writeBrowserWrapper(folder: string, chromium: string, args: string[]) {
  if (process.platform === 'win32')
    throw new Error('The stand-in starts Chromium through a shell script. On Windows, run it in WSL.');
  const file = path.join(folder, 'chromium');
  await writeFile(file, `#!/bin/sh\nexec ${quote(chromium)} "$@" ${args.map(quote).join(' ')}\n`, {
    mode: 0o755,
  });
  return file;
}
