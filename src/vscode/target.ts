import * as vscode from 'vscode';
import { activeReaderUrl } from './reader/active.ts';

/** The link that a command acts on: its argument (a link, or an object with a `url`), the open item, or an answer to `prompt`. */
export async function targetLink(target: unknown, prompt: string): Promise<string | undefined> {
  const url = typeof target === 'object' && target !== null && 'url' in target ? target.url : target;
  if (typeof url === 'string') return url;
  const placeHolder = 'https://www.zhihu.com/…';
  return activeReaderUrl() ?? vscode.window.showInputBox({ prompt, placeHolder, ignoreFocusOut: true });
}
