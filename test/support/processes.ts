import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** The newest claim in a home folder: `{ pid, address, token }`, or null once its owner has left. */
export function ownerOf(home) {
  const folder = path.join(home, 'owner');
  const numbers = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => parseInt(name));
  return JSON.parse(readFileSync(path.join(folder, `${Math.max(...numbers)}.json`), 'utf8')).owner;
}

/** The main process of each browser that has a profile under `home`. */
export function browsersOf(home) {
  return execFileSync('ps', ['-axww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8', maxBuffer: Infinity })
    .split('\n')
    .filter((line) => line.includes(`--user-data-dir=${home}`) && !line.includes('--type='))
    .map((line) => /(\d+)\s+(\d+)\s+(.*)/.exec(line))
    .filter(([, , parent], _, all) => !all.some(([, pid]) => pid === parent))
    .map(([, pid, , args]) => ({ pid: Number(pid), headless: args.includes('--headless') }));
}

/** The site's browser wrapper with more arguments. */
export function wrapBrowser(site, ...args) {
  const file = `${site.env.ZHIHU_MCP_BROWSER_PATH}-wrapped`;
  writeFileSync(file, `#!/bin/sh\nexec '${site.env.ZHIHU_MCP_BROWSER_PATH}' ${args.join(' ')} "$@"\n`, {
    mode: 0o755,
  });
  return file;
}

/** A private X display with a window manager, for tests of the real window. */
export async function startDesktop() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  const env = { DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '' };
  const manager = spawn('openbox', { env: { ...process.env, ...env }, stdio: 'ignore' });
  return { env, close: () => [manager, server].forEach((child) => child.kill()) };
}
