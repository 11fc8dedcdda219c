import * as vscode from 'vscode';
import type { Author } from '../../model/member.ts';

/** A row is plain data, made anew on each drawing. Its menu's commands receive it. */
export interface Row extends vscode.TreeItem {
  /** Unique among its siblings. The tree puts the parent's in front. */
  id: string;
  children?: () => Row[];
  url?: string;
  person?: Author;
  /** The list that the row opens or continues. */
  list?: string;
}

export type ViewName = 'search' | 'followees' | 'feeds' | 'collections' | 'library';

/** One view in the side bar. VS Code asks for rows only while they can be seen. */
export class Tree implements vscode.TreeDataProvider<Row> {
  readonly view: vscode.TreeView<Row>;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;

  constructor(
    name: ViewName,
    private readonly roots: () => Promise<Row[]>,
  ) {
    this.view = vscode.window.createTreeView(`zhihu.${name}`, { treeDataProvider: this });
  }

  async getChildren(parent?: Row): Promise<Row[]> {
    const rows = parent ? (parent.children?.() ?? []) : await this.roots();
    return rows.map((row) => ({ ...row, id: `${parent?.id ?? ''} ${row.id}` }));
  }

  getTreeItem(row: Row): vscode.TreeItem {
    const { None, Collapsed } = vscode.TreeItemCollapsibleState;
    return { collapsibleState: row.children ? Collapsed : None, ...row };
  }

  redraw(): void {
    this.changed.fire();
  }

  dispose(): void {
    this.view.dispose();
    this.changed.dispose();
  }
}

export type Trees = Record<ViewName, Tree>;
