import { spawnSync } from 'node:child_process';
import { lstatSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { findChromium } from './chromium.mjs';
import { chosenEditor, codeServerPrefix, downloadVsCode, findCodeServer } from './editors.mjs';
import { announce, isFile, onPath, onWindows, readJson, root, run } from './programs.mjs';

const CODE_SERVER = 'code-server=4.114.0';
const onLinux = process.platform === 'linux';

export const hasDesktop = () =>
  onLinux ? Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY) : !process.env.SSH_CONNECTION;

/** Whether node_modules in `folder` holds what its lock file names. Optional packages vary by system. */
export function packagesAreCurrent(folder) {
  const record = path.join(folder, 'node_modules', '.package-lock.json');
  if (!isFile(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(path.join(folder, 'package-lock.json')).packages).every(
    ([place, { version, optional }]) => !place || optional || installed[place]?.version === version,
  );
}

export function ensurePackages() {
  if (packagesAreCurrent(root)) return;
  if (lstatSync(path.join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    return announce('node_modules differs from the lock file. It is a link, so it is left as it is.');
  }
  announce('Installing the npm packages.');
  run(onPath('npm'), ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
    stdio: [0, 2, 2],
  });
}

const canUseApt = () => process.getuid?.() === 0 && Boolean(onPath('apt-get'));

function installWithApt(packages) {
  announce(`Installing ${packages.join(', ')} with apt.`);
  const options = { stdio: [0, 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}

export function ensureChromium() {
  if (findChromium()) return;
  // Ubuntu's package of that name only installs a snap.
  if (canUseApt() && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8')))
    return installWithApt(['chromium']);
  announce("Downloading Playwright's Chromium.");
  const installer = path.join(root, 'node_modules', 'playwright-core', 'cli.js');
  const args = [installer, 'install', 'chromium', '--no-shell', ...(canUseApt() ? ['--with-deps'] : [])];
  run(process.execPath, args, { stdio: [0, 2, 2] });
}

/** Chinese fonts for screenshots, and a screen with a window manager for the tests of the browser's window. */
export function ensureTestDesktop() {
  if (!onLinux) return;
  const present = {
    'fonts-noto-cjk': spawnSync('fc-list', [':lang=zh']).stdout?.length,
    xvfb: onPath('Xvfb'),
    xauth: onPath('xauth'),
    openbox: onPath('openbox'),
  };
  const missing = Object.keys(present).filter((name) => !present[name]);
  if (missing.length === 0) return;
  if (canUseApt()) installWithApt(missing);
  else announce(`Some tests need packages that only root can install: ${missing.join(' ')}`);
}

function installCodeServer() {
  if (findCodeServer()) return { kind: 'code-server' };
  const conda = onWindows ? undefined : ['micromamba', 'mamba', 'conda'].map(onPath).find(Boolean);
  if (!conda)
    throw new Error('code-server is not installed, and there is no micromamba or conda to install it.');
  announce(`Installing ${CODE_SERVER} from conda-forge into ${codeServerPrefix}.`);
  const args = [
    'create',
    '-y',
    '-q',
    '-p',
    codeServerPrefix,
    '--override-channels',
    '-c',
    'conda-forge',
    CODE_SERVER,
  ];
  run(conda, args, { stdio: [0, 2, 2] });
  return { kind: 'code-server' };
}

async function installVsCode() {
  announce('Using a downloaded VS Code. The first run fetches it.');
  return { kind: 'vscode', executable: await downloadVsCode() };
}

/** In a remote terminal or WSL, `code` only passes requests to an editor elsewhere. */
function usersOwnEditor() {
  const command = onPath('code');
  const isLocal = command && !command.includes('remote-cli') && !process.env.WSL_DISTRO_NAME;
  return isLocal ? { kind: 'vscode', command } : undefined;
}

/** Finds or installs an editor: one to show to a person, or with `forTests`, one to drive. */
export async function ensureEditor({ forTests = false } = {}) {
  const chosen = chosenEditor();
  if (chosen === 'code-server') return installCodeServer();
  const own = !forTests && hasDesktop() && usersOwnEditor();
  if (own) return own;
  if (chosen === 'vscode') return installVsCode();
  if (findCodeServer()) return { kind: 'code-server' };

  const ways = hasDesktop() ? [installVsCode, installCodeServer] : [installCodeServer];
  if (forTests && !hasDesktop()) ways.push(installVsCode);
  for (const install of ways) {
    try {
      return await install();
    } catch (error) {
      announce(error.message);
    }
  }
  throw new Error(
    'No editor could be installed. Put `code-server` or `micromamba` on PATH, and run this again.',
  );
}
