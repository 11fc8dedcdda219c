import * as vscode from 'vscode';
import type { Author } from '../../model/member.ts';

/** A row is plain data, made anew on each drawing. Its menu's commands receive it. */
export interface Row extends vscode.TreeItem {
  /** Unique among its siblings. The tree puts the parent's in front. */
  id: string;
  children?: () => Row[];
  url?: string;
  person?: Author;
  /** Takes the place of `iconPath` once it has arrived. */
  avatar?: { url: string | null; icon: () => vscode.Uri | undefined };
  /** The list that the row opens or continues. */
  list?: string;
}

export type ViewName = 'search' | 'followees' | 'feeds' | 'collections' | 'library';

/** One view in the side bar. VS Code asks for rows only while they can be seen. */
export class Tree implements vscode.TreeDataProvider<Row> {
  readonly view: vscode.TreeView<Row>;
  private readonly changed = new vscode.EventEmitter<Row[] | undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  /** The rows now drawn that lack their avatar, by id. */
  private readonly faceless = new Map<string, Row>();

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
    const icon = row.avatar?.icon();
    if (row.avatar && !icon) this.faceless.set(row.id, row);
    else this.faceless.delete(row.id);
    return { collapsibleState: row.children ? Collapsed : None, ...row, iconPath: icon ?? row.iconPath };
  }

  /**
   * A list that arrives redraws the whole tree. VS Code drops the redraw of one row while that row's children are on
   * their way, which would leave "Loading…" there for good.
   */
  redraw(): void {
    this.faceless.clear();
    this.changed.fire(undefined);
  }

  /** Only those rows: drawing the whole tree stutters, and VS Code loses a click made meanwhile. */
  redrawAvatar(url: string): void {
    const rows = [...this.faceless.values()].filter(({ avatar }) => avatar?.url === url);
    if (rows.length > 0) this.changed.fire(rows);
  }

  dispose(): void {
    this.view.dispose();
    this.changed.dispose();
  }
}

export type Trees = Record<ViewName, Tree>;
