import type { Zhihu } from '../owner/zhihu.ts';
import type { Settings } from '../store/settings.ts';

/** The server's link to the owner. It is made on first use, so that a bad setting fails a call and not the server. */
export class Session {
  private readonly stop = new AbortController();
  readonly closing = this.stop.signal;
  private opened?: Promise<{ zhihu: Zhihu; settings: Settings }>;

  open() {
    return (this.opened ??= (async () => {
      const [{ readSettings }, { connect }] = await Promise.all([
        import('../store/settings.ts'),
        import('../owner/connect.ts'),
      ]);
      const settings = readSettings(process.env);
      return { settings, zhihu: connect(settings, { log: (line) => process.stderr.write(`${line}\n`) }) };
    })());
  }

  async close(): Promise<void> {
    this.stop.abort();
    const opened = await this.opened?.catch(() => undefined);
    await opened?.zhihu.close();
  }
}
