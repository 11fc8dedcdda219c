import * as vscode from 'vscode';

/** For this long after the page has moved the editor, the editor's moves are that echo. */
const ECHO_MS = 400;

export const editorOf = (document: vscode.TextDocument) =>
  [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
    (editor) => editor?.document === document,
  );

/** The editor's half of scrolling together. Lines count from 1; a fraction is a place in a wrapped paragraph. */
export class ScrollSync {
  private movedAt = 0;

  /** Undefined when the move was the page's own. */
  topLine({ document, visibleRanges: [range] }: vscode.TextEditor): number | undefined {
    if (!range || Date.now() - this.movedAt < ECHO_MS) return undefined;
    const { line, character } = document.validatePosition(range.start);
    return line + 1 + character / (document.lineAt(line).text.length + 1);
  }

  moveEditor(document: vscode.TextDocument, place: number): void {
    const line = Math.max(0, Math.min(Math.floor(place), document.lineCount) - 1);
    const start = new vscode.Position(
      line,
      Math.floor(Math.abs(place % 1) * document.lineAt(line).text.length),
    );
    this.movedAt = Date.now();
    editorOf(document)?.revealRange(new vscode.Range(start, start), vscode.TextEditorRevealType.AtTop);
  }
}
