import * as vscode from 'vscode';
import * as z from 'zod';
import { t } from '../../model/language.ts';
import { authorSchema } from '../../model/member.ts';
import { parseContentLink } from '../../site/links.ts';
import { isZhihuPage } from '../../site/refusals.ts';
import type { App } from '../app.ts';
import type { CommandName } from './command-names.ts';
import type { Explorer } from './explorer.ts';

const text = (value: unknown) => z.string().parse(value);

/** VS Code passes no row while it draws the tree anew. */
function fieldsOf<Shape extends z.ZodRawShape>(row: unknown, shape: Shape) {
  if (row) return z.object(shape).parse(row);
  void vscode.window.showInformationMessage(
    t('The list changed just then. Try again.', '列表刚刚发生了变化，请重试。'),
  );
  throw new vscode.CancellationError();
}

const urlOf = (row: unknown) => fieldsOf(row, { url: z.string().refine(isZhihuPage) }).url;
const listOf = (row: unknown) => fieldsOf(row, { list: z.string() }).list;
const personOf = (row: unknown) => fieldsOf(row, { person: authorSchema }).person;

/** What each command does. One in a row's menu receives the row. */
export function actionsOf(
  app: App,
  explorer: Explorer,
): Record<CommandName, (...args: unknown[]) => unknown> {
  const { search, followees, feeds, collections, library } = explorer.views;

  const star = (starred: boolean) => async (row: unknown) => {
    await (await app.zhihu()).star({ link: parseContentLink(urlOf(row)), starred });
    app.libraryChanged.fire();
  };

  return {
    search: () => search.searchZhihu(),
    searchLibrary: () => search.searchLibrary(),
    filterFollowees: async () => {
      await vscode.commands.executeCommand('zhihu.followees.focus');
      await followees.askForFilter();
    },
    addCollection: () => collections.askToAdd(),
    clearLibrary: () => library.askToClear(),
    markAllRead: () => explorer.markRead(),
    'explorer.open': (url, key) => {
      explorer.markRead([text(key)]);
      return vscode.commands.executeCommand('zhihu.open', url);
    },
    'explorer.openPage': (row) => vscode.commands.executeCommand('zhihu.open', urlOf(row)),
    'explorer.openPinned': (row) =>
      vscode.commands.executeCommand('zhihu.open', urlOf(row), { pinned: true }),
    'explorer.openOnZhihu': (row) => vscode.env.openExternal(vscode.Uri.parse(urlOf(row))),
    'explorer.copyLink': async (row) => {
      await vscode.env.clipboard.writeText(urlOf(row));
      vscode.window.setStatusBarMessage(t('Link copied', '已复制链接'), 3000);
    },
    'explorer.star': star(true),
    'explorer.unstar': star(false),
    'explorer.favourite': (row) => followees.setFavourite(personOf(row), true),
    'explorer.unfavourite': (row) => followees.setFavourite(personOf(row), false),
    'explorer.clearFilter': () => followees.setFilter(''),
    'explorer.more': (key) => explorer.list(text(key))?.more(),
    'explorer.all': (row) => explorer.list(listOf(row))?.all(),
    'explorer.stop': (key) => explorer.list(text(key))?.stop(),
    'explorer.refreshList': (row) => {
      explorer.list(listOf(row))?.clear({ fresh: true });
      explorer.redraw();
    },
    'explorer.refreshFollowees': () => followees.reset({ fresh: true }),
    'explorer.refreshFeeds': () => feeds.reset({ fresh: true }),
    'explorer.refreshCollections': () => collections.reset({ fresh: true }),
    'explorer.rememberList': (url, title) =>
      collections.remember(text(url), z.string().nullish().parse(title)),
    'explorer.forgetList': (row) => collections.forget(urlOf(row)),
    'explorer.changeSearchFilter': () => search.changeFilter(),
    'explorer.closeSearch': () => search.close(),
  };
}
