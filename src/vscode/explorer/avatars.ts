import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as vscode from 'vscode';
import { sha256 } from '../../model/digest.ts';
import { oneAtATime } from '../../model/turns.ts';
import type { App } from '../app.ts';
import { preferences } from '../reader/preferences.ts';

const round = (type: string, base64: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><clipPath id="c"><circle cx="1" cy="1" r="1"/></clipPath><image width="2" height="2" clip-path="url(#c)" preserveAspectRatio="xMidYMid slice" href="data:${type};base64,${base64}"/></svg>`;

/** Round icons on disk. Zhihu's browser fetches each picture once; the editor itself asks for none. */
export class Avatars {
  private readonly folder: string;
  /** Undefined while a picture is on its way, or when it could not be had. */
  private readonly icons = new Map<string, vscode.Uri | undefined>();
  private readonly inTurn = oneAtATime();

  constructor(
    private readonly app: App,
    private readonly onArrival: (url: string) => void,
  ) {
    this.folder = path.join(app.context.globalStorageUri.fsPath, 'avatars');
  }

  iconFor(url: string | null): vscode.Uri | undefined {
    if (!url || preferences().discreet) return undefined;
    if (!this.icons.has(url)) {
      const file = path.join(this.folder, `${sha256(url)}.svg`);
      const known = existsSync(file);
      this.icons.set(url, known ? vscode.Uri.file(file) : undefined);
      if (!known) this.enqueue(url, file);
    }
    return this.icons.get(url);
  }

  async clear(): Promise<void> {
    this.icons.clear();
    await rm(this.folder, { recursive: true, force: true });
  }

  /** One at a time, because each picture under way takes a tab in the browser. */
  private enqueue(url: string, file: string): void {
    this.inTurn(() => this.fetch(url, file)).catch((error) =>
      this.app.log.debug(`No avatar: ${String(error)}`),
    );
  }

  private async fetch(url: string, file: string): Promise<void> {
    // The user may have signed out or turned discreet while this one waited.
    if (!this.icons.has(url) || preferences().discreet) return void this.icons.delete(url);
    const { type, base64 } = await (await this.app.zhihu()).picture({ url });
    if (!/^image\/(png|jpeg|gif|webp)$/.test(type)) return;
    await mkdir(this.folder, { recursive: true });
    await writeFile(file, round(type, base64));
    this.icons.set(url, vscode.Uri.file(file));
    this.onArrival(url);
  }
}
