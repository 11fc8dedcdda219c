import * as vscode from 'vscode';
import type { Item } from '../../model/content.ts';
import { ZhihuError } from '../../model/error.ts';
import { t } from '../../model/language.ts';
import { pageUrl } from '../../model/link.ts';
import { findLink } from '../../site/links.ts';
import type { App } from '../app.ts';
import type { Marks, Read } from './branches.ts';
import type { Memory } from './memory.ts';
import type { Row, Tree } from './tree.ts';
import { View } from './view.ts';

function listUrlIn(text: string): string | undefined {
  const link = findLink(text);
  return link?.type === 'collection' || link?.type === 'column' ? pageUrl(link) : undefined;
}

const readMine: Read<Item> = async (zhihu, paging, call) => {
  const token = (await zhihu.account({}, call))?.url_token;
  if (!token) throw new ZhihuError('NOT_LOGGED_IN', 'Nobody is signed in.');
  return zhihu.items({ source: pageUrl({ type: 'member', token, tab: 'collections' }), ...paging }, call);
};

export class CollectionsView extends View {
  constructor(
    app: App,
    tree: Tree,
    marks: Marks,
    private readonly added: Memory['lists'],
  ) {
    super(app, 'collections', tree, marks);
  }

  roots(): Row[] {
    if (this.signedOut) return [];
    return [
      this.branches.folder('mine', t('My Collections', '我的收藏夹'), 'bookmark', readMine),
      ...this.added.get().map(({ url, title }) => {
        const icon = findLink(url)?.type === 'column' ? 'notebook' : 'folder-library';
        const row = this.branches.linkFolder(url, title, icon);
        return { ...row, contextValue: `${row.contextValue} added` };
      }),
    ];
  }

  async askToAdd(): Promise<void> {
    const typed = await vscode.window.showInputBox({
      prompt: t('A link to a collection or column', '收藏夹或专栏的链接'),
      placeHolder: 'https://www.zhihu.com/collection/…',
      ignoreFocusOut: true,
      validateInput: (text) =>
        !text || listUrlIn(text)
          ? undefined
          : t('That is not a link to a collection or column.', '这不是收藏夹或专栏的链接。'),
    });
    const source = listUrlIn(typed ?? '');
    if (!source) return;
    await vscode.commands.executeCommand('zhihu.collections.focus');
    const { title } = await vscode.window.withProgress(
      { location: { viewId: 'zhihu.collections' } },
      async () => (await this.app.zhihu()).listInfo({ source }),
    );
    await this.remember(source, title);
  }

  async remember(link: string, title: string | null | undefined): Promise<void> {
    const url = listUrlIn(link);
    if (!url) return;
    const byUrl = new Map(this.added.get().map((list) => [list.url, list]));
    await this.added.set([...byUrl.set(url, { url, title: title || url }).values()]);
    this.tree.redraw();
  }

  async forget(url: string): Promise<void> {
    await this.added.set(this.added.get().filter((list) => list.url !== url));
    this.tree.redraw();
  }
}
