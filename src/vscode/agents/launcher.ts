import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import type { App } from '../app.ts';
import { launcherFor } from './launcher-script.ts';
import { environmentOf } from './server-environment.ts';

const launcher = launcherFor(process.platform);

const launcherPath = async (app: App) => path.join((await app.settings()).home, 'bin', launcher.name);

/** The extension's folder changes with each update, and on a remote so does the editor's. This path does not. */
export async function writeLauncher(app: App) {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  const file = await launcherPath(app);
  const script = app.context.asAbsolutePath('dist/index.js');
  const env = environmentOf(await app.settings());
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await writeFileAtomic(file, launcher.text({ node: process.execPath, script, env }), { mode: 0o700 });
  return launcher.commandLine(file);
}

export async function refreshLauncher(app: App): Promise<void> {
  if (existsSync(await launcherPath(app))) await writeLauncher(app);
}
