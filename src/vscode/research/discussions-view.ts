import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import type { App } from '../app.ts';
import { withoutLinks } from '../plain-text.ts';

export type Row = vscode.TreeItem & { children?: Row[] };

/** What the view holds. With neither rows nor a message, its welcome text shows. */
export interface Shown {
  rows: Row[];
  message?: string;
  needsSecret?: boolean;
}

const VIEW = 'zhihu.discussions';

const setContext = (key: string, value: boolean) => vscode.commands.executeCommand('setContext', key, value);

/** Related Discussions. It searches only when asked, and never because the cursor moved. */
export class DiscussionsView {
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly view: vscode.TreeView<Row>;
  private shown: Shown = { rows: [] };
  private title?: string;
  private searching?: AbortController;
  private redraw?: () => void;

  constructor(private readonly app: App) {
    this.view = vscode.window.createTreeView<Row>(VIEW, {
      treeDataProvider: {
        onDidChangeTreeData: this.changed.event,
        getChildren: (row) => (row ? row.children : this.shown.rows),
        getTreeItem: (row) => row,
      },
    });
    app.context.subscriptions.push(
      this.view,
      this.changed,
      app.context.secrets.onDidChange(() => this.shown.needsSecret && this.search(false)),
      vscode.workspace.onDidChangeConfiguration(
        (change) => change.affectsConfiguration(`${VIEW}.minScore`) && this.redraw?.(),
      ),
    );
  }

  async find(title: string): Promise<void> {
    this.title = title;
    await setContext('zhihu.hasPaper', true);
    await Promise.all([
      this.search(false),
      vscode.commands.executeCommand(`${VIEW}.focus`, { preserveFocus: true }),
    ]);
  }

  searchAgain = () => this.search(true);

  private async search(fresh: boolean): Promise<void> {
    const { title } = this;
    if (!title) return;
    this.searching?.abort();
    const { signal } = (this.searching = new AbortController());
    this.draw(() => ({ rows: [], message: t(`Searching for “${title}”…`, `正在搜索《${title}》…`) }));
    const outcome = await vscode.window.withProgress({ location: { viewId: VIEW } }, async () =>
      (await import('./discussions.ts')).findDiscussions(this.app, title, { fresh, signal }),
    );
    if (!signal.aborted) this.draw(outcome);
  }

  private draw(content: () => Shown): void {
    this.redraw = () => this.draw(content);
    this.shown = content();
    this.view.message = this.shown.message && withoutLinks(this.shown.message);
    void setContext('zhihu.discussionsNeedSecret', this.shown.needsSecret ?? false);
    this.changed.fire();
  }
}
