import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import type { App } from '../app.ts';
import type { Marks } from './branches.ts';
import type { Row, Tree } from './tree.ts';
import { itemKey } from './unread.ts';
import { View } from './view.ts';

/** Needs no login and no network. */
export class LibraryView extends View {
  constructor(app: App, tree: Tree, marks: Marks) {
    super(app, 'library', tree, marks);
  }

  roots(): Row[] {
    const shelf = (shelf: 'read' | 'starred', label: string, icon: string, empty: string) =>
      this.branches.folder(
        shelf,
        label,
        icon,
        (zhihu, paging, call) => zhihu.libraryItems({ shelf, ...paging }, call),
        {
          empty,
        },
      );
    return [
      shelf(
        'starred',
        t('Starred', '星标'),
        'star-full',
        t('A starred item is kept for good', '加星标的内容会一直保留'),
      ),
      shelf(
        'read',
        t('Recently Read', '最近阅读'),
        'history',
        t('What you read is kept here', '读过的内容会保存在这里'),
      ),
    ];
  }

  /** Catches up with the library. Returns the keys of what was read last. */
  async renew(): Promise<string[]> {
    for (const [, list] of this.lists) void list.renew();
    const zhihu = await this.app.zhihu();
    const starred = new Set<string>();
    let cursor: string | undefined;
    do {
      const page = await zhihu.libraryItems({ shelf: 'starred', cursor });
      for (const item of page.rows) starred.add(itemKey(item));
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
    this.marks.starred = starred;
    return (await zhihu.libraryItems({ shelf: 'read' })).rows.map(itemKey);
  }

  async askToClear(): Promise<void> {
    const keepStarred = t('Keep Starred', '保留星标');
    const chosen = await vscode.window.showWarningMessage(
      t('Clear the library?', '要清空本地库吗？'),
      {
        modal: true,
        detail: t(
          'The copies on this computer are deleted. Nothing changes on Zhihu.',
          '只删除本机上的副本，知乎上的内容不受影响。',
        ),
      },
      keepStarred,
      t('Clear Everything', '全部清空'),
    );
    if (!chosen) return;
    await (await this.app.zhihu()).clearLibrary({ keep_starred: chosen === keepStarred });
    this.app.libraryChanged.fire();
  }
}
