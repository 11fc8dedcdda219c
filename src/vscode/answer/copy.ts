import * as vscode from 'vscode';
import { toHostSchema, type ToHost, type ToPage } from '../../../webview/copy/messages.ts';
import { ZhihuError } from '../../model/error.ts';
import { say, t } from '../../model/language.ts';
import { toZhihuHtml } from '../../richtext/to-zhihu-html.ts';
import { type Block, isBlank, paragraph, text } from '../../richtext/tree.ts';
import { isWebUrl } from '../../richtext/urls.ts';
import { mapBlocks } from '../../richtext/walk.ts';
import { localPicturesOf } from '../../service/writing/limits.ts';
import type { App } from '../app.ts';
import { withoutLinks } from '../plain-text.ts';
import { openChannel } from '../webview/channel.ts';
import { loadPage } from '../webview/page.ts';
import { readAnswerText } from './reading.ts';
import { selectionSource } from './selection.ts';

const MESSAGE_MS = 4000;
const MAX_NAMED = 3;

/** Zhihu's editor turns a pasted local picture into a failure notice, so its name marks the place instead. */
function markLocalPicture(block: Block): Block {
  if (block.type !== 'picture' || isWebUrl(block.src)) return block;
  return paragraph([
    text(block.src.startsWith('data:') ? '[图片]' : `[图片：${block.src.split(/[\\/]/).at(-1)}]`),
  ]);
}

/** The editor's own clipboard takes only plain text, so a page opens for a moment. False if it is closed first. */
function writeHtml(app: App, html: string, { document, viewColumn }: vscode.TextEditor): Promise<boolean> {
  const panel = vscode.window.createWebviewPanel(
    'zhihu.copy',
    t('Copying…', '正在复制…'),
    vscode.ViewColumn.Active,
  );
  return new Promise((resolve) => {
    const onMessage = async () => {
      // Closing a page that has the focus would leave the keyboard nowhere.
      await vscode.window.showTextDocument(document, viewColumn);
      resolve(true);
      panel.dispose();
    };
    const send = () => channel.post({ html });
    const channel = openChannel<ToPage, ToHost>(app, panel, {
      schema: toHostSchema,
      onMessage,
      onRestart: send,
    });
    panel.onDidDispose(() => resolve(false));
    loadPage(panel.webview, app.context.extensionUri, { name: 'copy' });
    send();
  });
}

/** Copies the selection, or else the whole file, as the rich text that Zhihu's editors take. */
export async function copyForZhihu(app: App): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (!editor)
    throw new ZhihuError('INVALID_PARAM', t('No Markdown file is open.', '没有打开的 Markdown 文件。'));
  const { document, selection } = editor;
  const source = selection.isEmpty
    ? document.getText()
    : selectionSource(
        document.getText(),
        document.offsetAt(selection.start),
        document.offsetAt(selection.end),
      );
  const { tree, warnings, fault } = readAnswerText(source);
  if (fault) throw fault;
  if (tree.blocks.every(isBlank))
    throw new ZhihuError('INVALID_PARAM', t('The text is empty.', '内容为空。'));
  const html = toZhihuHtml({ blocks: mapBlocks(tree.blocks, markLocalPicture) }, { form: 'paste' });
  if (!(await writeHtml(app, html, editor))) return;

  const copied = t('Copied for Zhihu', '已复制为知乎格式');
  const notes = warnings
    .slice(0, MAX_NAMED)
    .map(({ line, message }) => (line ? t(`Line ${line}: `, `第 ${line} 行：`) : '') + say(message));
  const [more, pictures] = [warnings.length - notes.length, localPicturesOf(tree).length];
  if (more > 0) notes.push(t(`More warnings: ${more}.`, `另有 ${more} 条警告。`));
  if (pictures > 0)
    notes.unshift(
      t(
        `Local pictures (${pictures}) cannot be pasted: add each on Zhihu where its name stands.`,
        `${pictures} 张本地图片无法粘贴，请在知乎上标有文件名的位置插入。`,
      ),
    );
  if (notes.length === 0) vscode.window.setStatusBarMessage(`$(check) ${copied}`, MESSAGE_MS);
  else
    void vscode.window.showWarningMessage(
      withoutLinks(copied + t('. ', '。') + notes.join(' ')),
      t('OK', '知道了'),
    );
}
