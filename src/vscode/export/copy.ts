import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import { parseContentLink } from '../../site/links.ts';
import { markdownOf } from '../../tools/export/document.ts';
import type { App } from '../app.ts';
import { withCancellableProgress } from '../progress.ts';
import { activeReaderUrl } from '../reader/active.ts';
import { targetLink } from '../target.ts';

const MESSAGE_MS = 4000;

export async function copyMarkdown(app: App, target: unknown): Promise<void> {
  const url = await targetLink(
    target,
    t('The Zhihu link to copy as Markdown', '要复制为 Markdown 的知乎链接'),
  );
  if (!url) return;
  const link = parseContentLink(url);
  const zhihu = await app.zhihu();
  const content =
    (await zhihu.cachedContent({ link })) ??
    // What is on screen is what the user means, and it needs no request.
    (url === activeReaderUrl() ? (await zhihu.kept({ link })).content : null) ??
    (await withCancellableProgress(t('Reading from Zhihu', '正在读取知乎内容'), (signal) =>
      zhihu.content({ link }, { signal }),
    ));
  await vscode.env.clipboard.writeText(markdownOf(content));
  vscode.window.setStatusBarMessage(`$(check) ${t('Copied as Markdown', '已复制为 Markdown')}`, MESSAGE_MS);
}
