import * as vscode from 'vscode';
import type { Banner, Side, Tab } from '../../../webview/answer/messages.ts';
import { say, t } from '../../model/language.ts';
import { fromHtml } from '../../richtext/from-html.ts';
import { pictureNodesOf } from '../../richtext/pictures.ts';
import { toSafeHtml } from '../../richtext/to-safe-html.ts';
import type { App } from '../app.ts';
import type { Held } from './held.ts';
import { Pictures } from './pictures.ts';
import { readAnswerText, type Reading } from './reading.ts';

/** Diagnostics wait for a pause, so that half-typed markup is not underlined. */
const CHECK_AFTER_MS = 250;

export interface FileState {
  tab: Tab;
  /** The plain equivalent is shown and sent. */
  plain: boolean;
  /** Zhihu's texts, as last read, and the one that the file is compared with. */
  held?: Held;
  against?: Side;
  banner?: Banner & { finishUrl?: string; command?: string };
  busy?: { message: string; stop: AbortController };
  /** The text being sent. It stays on show while the person types on. */
  frozen?: Reading;
}

/** An open answer file: what its text says now, its diagnostics, and what is going on with it. */
export class AnswerFile {
  readonly pictures: Pictures;
  /** Safe HTML by question id. It outlasts `held`, which each write makes stale. */
  readonly details = new Map<string, string>();
  state: FileState = { tab: 'preview', plain: false };
  private readonly changed = new vscode.EventEmitter<{ caret?: number }>();
  readonly onDidChange = this.changed.event;
  private read: { version: number; reading: Reading } | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    readonly app: App,
    readonly document: vscode.TextDocument,
    private readonly diagnostics: vscode.DiagnosticCollection,
  ) {
    this.pictures = new Pictures(document.uri);
    this.checkSoon();
  }

  get reading(): Reading {
    const { version } = this.document;
    if (this.read?.version !== version)
      this.read = { version, reading: readAnswerText(this.document.getText()) };
    return this.read.reading;
  }

  get shown(): Reading {
    return this.state.frozen ?? this.reading;
  }

  update(changes: Partial<FileState>): void {
    this.state = { ...this.state, ...changes };
    const { held } = changes;
    if (held?.detailHtml) {
      const html = toSafeHtml(fromHtml(held.detailHtml), { pictures: false, idPrefix: 'question-' });
      this.details.set(held.binding.questionId, html);
    }
    this.changed.fire({});
  }

  onTyped(caret: number | undefined): void {
    this.changed.fire({ caret });
    this.checkSoon();
  }

  /** What Zhihu cannot hold, and the pictures that are missing. */
  warningsOf({ warnings, tree }: Reading): { line: number; message: string }[] {
    const missing = pictureNodesOf(tree).filter(({ src }) => this.pictures.isMissing(src));
    return [
      ...warnings.map(({ line, message }) => ({ line: line ?? 1, message: say(message) })),
      ...missing.map(({ line = 1, src }) => ({
        line,
        message: t(`The picture ${src} was not found.`, `找不到图片 ${src}。`),
      })),
    ];
  }

  checkSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => void this.check().catch((error) => this.app.log.warn(String(error))),
      CHECK_AFTER_MS,
    );
  }

  async check(): Promise<void> {
    await this.pictures.refresh(this.shown.tree);
    if (this.document.isClosed) return;
    this.showDiagnostics();
    if (this.state.held) await this.pictures.findUploads(this.app);
    this.changed.fire({});
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.diagnostics.delete(this.document.uri);
  }

  private showDiagnostics(): void {
    const { document, reading } = this;
    const mark = (
      { line, message }: { line: number; message: string },
      severity: vscode.DiagnosticSeverity,
    ) => {
      const { range } = document.lineAt(Math.min(line, document.lineCount) - 1);
      return Object.assign(new vscode.Diagnostic(range, message, severity), { source: t('Zhihu', '知乎') });
    };
    const { fault, binding } = reading;
    const warnings = fault || binding ? this.warningsOf(reading) : [];
    this.diagnostics.set(document.uri, [
      ...(fault ? [mark(fault, vscode.DiagnosticSeverity.Error)] : []),
      ...warnings.map((warning) => mark(warning, vscode.DiagnosticSeverity.Warning)),
    ]);
  }
}
