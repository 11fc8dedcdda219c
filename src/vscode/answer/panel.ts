import * as vscode from 'vscode';
import { type ToHost, toHostSchema, type ToPage } from '../../../webview/answer/messages.ts';
import { t } from '../../model/language.ts';
import type { App } from '../app.ts';
import { preferences } from '../reader/preferences.ts';
import { type Channel, openChannel } from '../webview/channel.ts';
import { loadPage } from '../webview/page.ts';
import type { AnswerFile } from './answer-file.ts';
import { folderOf } from './pictures.ts';
import { editorOf, ScrollSync } from './scroll-sync.ts';
import { viewOf } from './view.ts';

const MIN_PAUSE_MS = 16;
/** Agents and other windows use the same allowance. Asking for it sends no request. */
const QUOTA_EVERY_MS = 15_000;

const isUnder = (root: vscode.Uri, folder: vscode.Uri) =>
  `${folder.toString()}/`.startsWith(root.toString().replace(/\/?$/, '/'));

/** The page beside the buffer. It shows one answer file at a time. */
export class AnswerPanel {
  private readonly channel: Channel<ToPage>;
  private readonly scroll = new ScrollSync();
  private roots: vscode.Uri[] | undefined;
  private following: vscode.Disposable | undefined;
  private timer: NodeJS.Timeout | undefined;
  private restUntil = 0;
  private caret: number | undefined;
  private lastSent = '';
  private wasBusy = false;
  private closed = false;

  constructor(
    private readonly app: App,
    readonly panel: vscode.WebviewPanel,
    public file: AnswerFile,
    onMessage: (file: AnswerFile, message: ToHost) => unknown,
  ) {
    this.channel = openChannel(app, panel, {
      schema: toHostSchema,
      onMessage: (message) => {
        if (message.type === 'scrolled') return this.scroll.moveEditor(this.file.document, message.line);
        return message.type === 'waitOver' ? this.sendQuota() : onMessage(this.file, message);
      },
      onRestart: () => this.repaint(),
    });
    const quotaTimer = setInterval(() => panel.visible && this.sendQuota(), QUOTA_EVERY_MS);
    const pictureFiles = vscode.workspace.createFileSystemWatcher(
      '**/*.{png,jpg,jpeg,gif,webp,PNG,JPG,JPEG,GIF,WEBP}',
    );
    const listeners = [
      pictureFiles,
      ...[pictureFiles.onDidCreate, pictureFiles.onDidChange, pictureFiles.onDidDelete].map((on) =>
        on(() => this.file.checkSoon()),
      ),
      // The watcher sees only the workspace, and another program may have saved a picture elsewhere.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && this.file.checkSoon()),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => this.sendScroll(textEditor)),
      vscode.workspace.onDidChangeConfiguration(
        (change) => change.affectsConfiguration('zhihu') && this.repaint(),
      ),
      panel.onDidChangeViewState(() => this.paintSoon()),
    ];
    panel.onDidDispose(() => {
      this.closed = true;
      clearInterval(quotaTimer);
      clearTimeout(this.timer);
      this.following?.dispose();
      vscode.Disposable.from(...listeners).dispose();
    });
    this.show(file);
  }

  show(file: AnswerFile): void {
    if (this.following && file === this.file) return;
    this.file = file;
    this.following?.dispose();
    this.following = file.onDidChange(({ caret }) => {
      this.caret = caret ?? this.caret;
      this.paintSoon();
    });
    this.repaint();
  }

  /** Draws the latest text at once or, while drawing is slow, after a rest as long as the last drawing took. */
  private paintSoon(): void {
    this.timer ??= setTimeout(() => this.paint(), Math.max(0, this.restUntil - performance.now()));
  }

  private paint(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.closed || !this.panel.visible) return;
    if (this.needsLoading()) return this.repaint();
    const started = performance.now();
    const view = viewOf(this.file, this.panel.webview);
    const sent = JSON.stringify(view);
    if (sent !== this.lastSent) this.channel.post({ type: 'show', ...view, caret: this.caret });
    [this.lastSent, this.caret] = [sent, undefined];
    const isBusy = view.frame.busy !== undefined;
    if (this.wasBusy && !isBusy) this.sendQuota();
    this.wasBusy = isBusy;
    this.restUntil = performance.now() + Math.max(MIN_PAUSE_MS, performance.now() - started);
  }

  private foldersNeeded(): vscode.Uri[] {
    const { document, pictures } = this.file;
    const workspace = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri);
    return [...workspace, ...(document.isUntitled ? [] : [folderOf(document.uri)]), ...pictures.folders()];
  }

  /** The folders that a page may read are fixed when it loads. */
  private needsLoading(): boolean {
    const { roots } = this;
    return !roots || this.foldersNeeded().some((folder) => !roots.some((root) => isUnder(root, folder)));
  }

  private repaint(): void {
    const { panel, app } = this;
    panel.title = preferences().discreet ? t('Preview', '预览') : t('Zhihu Answer', '知乎回答');
    if (this.needsLoading()) {
      this.roots = this.foldersNeeded();
      this.channel.expectReload();
      const pictureSources = [panel.webview.cspSource, 'https:', 'data:'];
      loadPage(panel.webview, app.context.extensionUri, {
        name: 'answer',
        pictureSources,
        localRoots: this.roots,
      });
    }
    this.lastSent = '';
    this.sendScroll(editorOf(this.file.document));
    this.paint();
    this.sendQuota();
  }

  private sendScroll(editor: vscode.TextEditor | undefined): void {
    const line = editor?.document === this.file.document ? this.scroll.topLine(editor) : undefined;
    if (line !== undefined) this.channel.post({ type: 'scroll', line });
  }

  /** A failure shows when the person next writes. */
  private sendQuota(): void {
    this.app
      .zhihu()
      .then((zhihu) => zhihu.writeQuota({}))
      .then(
        ({ left, per_hour, next_at }) => {
          const waitMs = Math.max(0, (next_at ?? 0) - Date.now());
          this.channel.post({ type: 'quota', quota: { left, perHour: per_hour, waitMs } });
        },
        (error) => this.app.log.warn(String(error)),
      );
  }
}
