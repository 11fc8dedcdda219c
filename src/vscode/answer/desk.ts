import * as vscode from 'vscode';
import type { ToHost } from '../../../webview/answer/messages.ts';
import type { App } from '../app.ts';
import { AnswerFile } from './answer-file.ts';
import { VIEW_TYPE } from './manifest.ts';
import { AnswerPanel } from './panel.ts';
import { editorOf } from './scroll-sync.ts';

/** A rename or a first save closes one document and opens another, which the page then follows. */
const SUCCESSOR_MS = 1000;

/** This window's open answer files, and the one page that follows whichever is being worked on. */
export class Desk {
  private readonly files = new Map<vscode.TextDocument, AnswerFile>();
  private readonly diagnostics = vscode.languages.createDiagnosticCollection('zhihu');
  private page: AnswerPanel | undefined;

  constructor(
    readonly app: App,
    private readonly onMessage: (desk: Desk, file: AnswerFile, message: ToHost) => unknown,
  ) {
    app.context.subscriptions.push(
      this.diagnostics,
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges: [change] }) => {
        if (!change) return;
        const caret = change.range.start.line + change.text.split('\n').length;
        this.files
          .get(document)
          ?.onTyped(vscode.window.activeTextEditor?.document === document ? caret : undefined);
      }),
      // A pasted picture's file can come after its link, and no watcher reports one outside the workspace.
      vscode.workspace.onDidCreateFiles(() => this.files.forEach((file) => file.checkSoon())),
      vscode.workspace.onDidCloseTextDocument((document) => document.isClosed && this.drop(document)),
    );
  }

  fileOf(document: vscode.TextDocument): AnswerFile {
    const file = this.files.get(document) ?? new AnswerFile(this.app, document, this.diagnostics);
    this.files.set(document, file);
    return file;
  }

  /** The file in the active editor or, when the focus is elsewhere, the one on the page. */
  active(): AnswerFile | undefined {
    const document = vscode.window.activeTextEditor?.document;
    return (document && this.files.get(document)) ?? this.page?.file;
  }

  isOnShow = (file: AnswerFile) => this.page?.file === file && this.page.panel.visible;

  follow(document: vscode.TextDocument): void {
    const file = this.fileOf(document);
    file.checkSoon();
    this.page?.show(file);
  }

  /** Shows the buffer with the page beside it. */
  async open(file: AnswerFile, selection?: vscode.Range): Promise<void> {
    const pageColumn = this.page?.panel.viewColumn;
    const isTaken = pageColumn === vscode.window.tabGroups.activeTabGroup.viewColumn;
    const elsewhere = pageColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
    const viewColumn = editorOf(file.document)?.viewColumn ?? (isTaken ? elsewhere : undefined);
    await vscode.window.showTextDocument(file.document, { viewColumn, selection, preview: false });
    await file.check();
    this.reveal(file);
  }

  reveal(file: AnswerFile): void {
    if (this.page) {
      this.page.show(file);
      if (!this.page.panel.visible) this.page.panel.reveal(this.columnBeside(), true);
      return;
    }
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const options = { retainContextWhenHidden: true, enableFindWidget: true };
    this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, '', place, options), file);
  }

  adopt(panel: vscode.WebviewPanel, file: AnswerFile): void {
    this.page?.panel.dispose();
    this.page = new AnswerPanel(this.app, panel, file, (shown, message) =>
      this.onMessage(this, shown, message),
    );
    panel.onDidDispose(() => (this.page = undefined));
  }

  /** The page keeps its column, unless it would cover the buffer there. */
  private columnBeside(): vscode.ViewColumn | undefined {
    const column = this.page?.panel.viewColumn;
    return column === vscode.window.activeTextEditor?.viewColumn ? vscode.ViewColumn.Beside : column;
  }

  private drop(document: vscode.TextDocument): void {
    const file = this.files.get(document);
    this.files.delete(document);
    file?.dispose();
    if (!file || this.page?.file !== file) return;
    const { page } = this;
    setTimeout(() => {
      if (this.page === page && page.file === file) page.panel.dispose();
    }, SUCCESSOR_MS);
  }
}
