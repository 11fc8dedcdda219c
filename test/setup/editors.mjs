import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { isFile, onPath, readJson, run } from './programs.mjs';

export const cache = path.join(homedir(), '.cache', 'zhihu-for-vscode');
export const codeServerPrefix = path.join(cache, 'code-server');

/** The program and its first arguments, or undefined when no code-server is installed. */
export function findCodeServer() {
  // conda-forge's launcher splits paths at spaces and takes any Node on PATH, so it is passed over.
  const entry = path.join(codeServerPrefix, 'share', 'code-server', 'out', 'node', 'entry.js');
  if (isFile(entry)) return [path.join(codeServerPrefix, 'bin', 'node'), entry];
  const program = onPath('code-server');
  return program && [program];
}

/** The executable of a desktop VS Code. The download is kept, so it happens once. */
export async function downloadVsCode() {
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  return downloadAndUnzipVSCode({ cachePath: path.join(cache, 'vscode') });
}

/** `code-server` or `vscode`, where ZHIHU_EDITOR names one. */
export function chosenEditor() {
  const chosen = process.env.ZHIHU_EDITOR || undefined;
  if ([undefined, 'code-server', 'vscode'].includes(chosen)) return chosen;
  throw new Error(`ZHIHU_EDITOR is "${chosen}"; it must be code-server or vscode.`);
}

/** An editor's own settings and extensions in `folder`, apart from the user's. */
export function editorProfile(folder) {
  const [userData, extensions] = ['user-data', 'extensions'].map((name) => path.join(folder, name));
  mkdirSync(extensions, { recursive: true });
  return {
    folder,
    extensions,
    args: ['--user-data-dir', userData, '--extensions-dir', extensions],
    writeSettings(settings) {
      // Under code-server, settings of machine scope are read from the second file.
      for (const scope of ['User', 'Machine']) {
        mkdirSync(path.join(userData, scope), { recursive: true });
        writeFileSync(path.join(userData, scope, 'settings.json'), JSON.stringify(settings, null, 2));
      }
    },
    /** Installs the extension in `source`: its package.json and the `files` listed there, as a .vsix would. */
    install(source) {
      const { publisher, name, version, files } = readJson(path.join(source, 'package.json'));
      const id = `${publisher}.${name}`;
      const relativeLocation = `${id}-${version}`;
      const target = path.join(extensions, relativeLocation);
      rmSync(target, { recursive: true, force: true });
      for (const file of ['package.json', ...files].filter((file) => existsSync(path.join(source, file)))) {
        cpSync(path.join(source, file), path.join(target, file), { recursive: true });
      }
      const list = path.join(extensions, 'extensions.json');
      const others = isFile(list) ? readJson(list).filter((entry) => entry.identifier.id !== id) : [];
      const location = { scheme: 'file', path: target };
      writeFileSync(
        list,
        JSON.stringify([...others, { identifier: { id }, version, location, relativeLocation }]),
      );
    },
  };
}

function codeServerCommand(profile, args, env = process.env) {
  const [program, ...first] = findCodeServer();
  const config = ['--config', path.join(profile.folder, 'config.yaml')];
  // Inside an editor's terminal, these would hand the command to that editor.
  const { VSCODE_IPC_HOOK_CLI, CODE_SERVER_PARENT_PID, ...inherited } = env;
  return [
    program,
    [...first, ...config, ...profile.args, ...args],
    { env: { ...inherited, EXTENSIONS_GALLERY: '{}' } },
  ];
}

export function installInCodeServer(profile, vsix) {
  const [program, args, options] = codeServerCommand(profile, ['--install-extension', vsix]);
  run(program, args, { ...options, stdio: ['ignore', 'ignore', 'inherit'] });
}

/** Starts code-server on a free loopback port. Only tests leave out the password. */
export async function startCodeServer(profile, { env, password, port = 0 }) {
  const [program, args, options] = codeServerCommand(
    profile,
    [
      ...['--bind-addr', `127.0.0.1:${port}`, '--auth', password ? 'password' : 'none'],
      ...['--disable-telemetry', '--disable-update-check', '--disable-workspace-trust'],
      ...['--disable-getting-started-override', '--disable-proxy', '--ignore-last-opened'],
    ],
    { ...env, PASSWORD: password, HASHED_PASSWORD: undefined, PORT: undefined },
  );
  // Its own process group, so that the extension host is stopped with it.
  const server = spawn(program, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = once(server, 'exit');
  const stop = () => server.exitCode === null && server.signalCode === null && process.kill(-server.pid);
  process.once('exit', stop);

  const output = [];
  const address = await new Promise((resolve, reject) => {
    for (const input of [server.stdout, server.stderr]) {
      createInterface({ input }).on('line', (line) => {
        output.push(line);
        const listening = /listening on (http:\S+)/.exec(line);
        if (listening) resolve(listening[1]);
      });
    }
    ended.then(() => reject(new Error(`code-server did not start:\n${output.join('\n')}`)), reject);
  });

  async function close() {
    process.off('exit', stop);
    stop();
    await ended;
  }
  return { address, close };
}
