import * as vscode from 'vscode';
import type { Status } from '../model/status.ts';
import { oneAtATime } from '../model/turns.ts';
import type { Zhihu } from '../owner/zhihu.ts';
import type { Settings } from '../store/settings.ts';

/** A setting that the user has set wins over its variable. A default or a workspace's value never counts. */
export async function editorSettings(): Promise<Settings> {
  const { readSettings, variables } = await import('../store/settings.ts');
  const setByUser = (key: string) => vscode.workspace.getConfiguration().inspect(key)?.globalValue;
  const noProxy = setByUser('http.noProxy');
  return readSettings(process.env, {
    ...Object.fromEntries(Object.keys(variables).map((key) => [key, setByUser(`zhihu.${key}`)])),
    proxy: setByUser('http.proxy'),
    noProxy: Array.isArray(noProxy) ? noProxy.join() : undefined,
  });
}

/** This window's one link to the owner. It is made on first use, and made anew when the settings differ. */
export class Connection {
  private current?: { zhihu: Zhihu; settings: string; unwatch: () => void };
  private readonly inTurn = oneAtATime();
  private closed = false;

  constructor(
    private readonly log: vscode.LogOutputChannel,
    private readonly onStatus: (status: Status) => void,
  ) {}

  get(): Promise<Zhihu> {
    return this.inTurn(async () => {
      if (this.closed) throw new vscode.CancellationError();
      const settings = await editorSettings();
      if (this.current?.settings === JSON.stringify(settings)) return this.current.zhihu;
      await this.leave();
      const { connect } = await import('../owner/connect.ts');
      const zhihu = connect(settings, { log: (line) => this.log.info(line) });
      this.current = { zhihu, settings: JSON.stringify(settings), unwatch: zhihu.watch(this.onStatus) };
      return zhihu;
    });
  }

  close(): Promise<void> {
    this.closed = true;
    return this.inTurn(() => this.leave());
  }

  private async leave(): Promise<void> {
    const leaving = this.current;
    this.current = undefined;
    leaving?.unwatch();
    await leaving?.zhihu.close();
  }
}
