import { execFile } from 'node:child_process';
import { promisify, stripVTControlCharacters } from 'node:util';
import * as vscode from 'vscode';
import { playwrightCli } from '../../browser/find-browser.ts';
import type { Progress } from '../../model/call.ts';
import { cancelled, ZhihuError } from '../../model/error.ts';
import { say, t } from '../../model/language.ts';
import type { App } from '../app.ts';
import { withCancellableProgress } from '../progress.ts';

/** Lets the person deal with a check or sign in. With nothing to deal with, shows Zhihu's front page. */
export const showBrowser = (app: App) =>
  withCancellableProgress(t('Zhihu', '知乎'), async (signal, report) => {
    report(t('Opening the browser window…', '正在打开浏览器窗口…'));
    const zhihu = await app.zhihu();
    let shown = false;
    const onProgress = ({ message, login }: Progress) => {
      report(say(message));
      shown ||= login !== undefined;
      // With no display, the code is shown in the editor instead.
      if (login?.state === 'qr') void vscode.commands.executeCommand('zhihu.signIn');
    };
    await zhihu.login({ by: 'window' }, { signal, onProgress });
    if (!shown) await zhihu.showPage({ url: 'https://www.zhihu.com/' }, { signal });
  });

export async function installBrowser(app: App): Promise<void> {
  const { proxy } = await app.settings();
  await withCancellableProgress(t('Downloading Chromium', '正在下载 Chromium'), async (signal, report) => {
    const installing = promisify(execFile)(
      process.execPath,
      [playwrightCli(app.context.asAbsolutePath('dist')), 'install', 'chromium', '--no-shell'],
      { signal, env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', HTTPS_PROXY: proxy } },
    );
    for (const output of [installing.child.stdout, installing.child.stderr]) {
      output?.on('data', (text: string) => {
        app.log.info(stripVTControlCharacters(text).trimEnd());
        const share = /\d+% of [\d.]+ \w+/.exec(text);
        if (share) report(share[0]);
      });
    }
    await installing.catch(() => {
      if (signal.aborted) throw cancelled();
      throw new ZhihuError(
        'SERVICE_ERROR',
        'Chromium could not be downloaded. Chrome or Edge works as well.',
      );
    });
  });
  void vscode.window.showInformationMessage(
    t('Chromium is installed. Try again.', 'Chromium 已安装，请重试。'),
  );
}
