import * as vscode from 'vscode';
import type { Item } from '../../model/content.ts';
import { t } from '../../model/language.ts';
import type { Status } from '../../model/status.ts';
import type { App } from '../app.ts';
import { preferences } from '../reader/preferences.ts';
import { Avatars } from './avatars.ts';
import { type Marks, personKey } from './branches.ts';
import { CollectionsView } from './collections-view.ts';
import { FeedsView } from './feeds-view.ts';
import { FolloweesView } from './followees-view.ts';
import { LibraryView } from './library-view.ts';
import { showMarks } from './marks.ts';
import { openMemory } from './memory.ts';
import { SearchView } from './search-view.ts';
import type { Trees } from './tree.ts';
import { Unread } from './unread.ts';

const marksUnread = () => vscode.workspace.getConfiguration('zhihu').get('markUnread') === true;

/** The side bar's views, and what they share. It is made when one of them is first needed. */
export class Explorer {
  readonly views;
  private readonly marks: Marks;
  private status: Status;

  constructor(
    private readonly app: App,
    private readonly trees: Trees,
  ) {
    const memory = openMemory(app.context.globalState);
    const marks = (this.marks = {
      avatars: new Avatars(app, (url) => trees.followees.redrawAvatar(url)),
      unread: new Unread(memory.seen),
      starred: new Set<string>(),
      favourites: new Set(memory.favourites.get().map(personKey)),
    });
    this.views = {
      search: new SearchView(app, trees.search, marks),
      followees: new FolloweesView(app, trees.followees, marks, memory.favourites, (fresh) =>
        this.quietly(this.lookForUnread(fresh)),
      ),
      feeds: new FeedsView(app, trees.feeds, marks, (items) => this.noteFeed(items)),
      collections: new CollectionsView(app, trees.collections, marks, memory.lists),
      library: new LibraryView(app, trees.library, marks),
    };
    this.status = app.status();
    const followLibrary = () => this.quietly(this.followLibrary());
    app.context.subscriptions.push(
      showMarks(),
      app.onStatus((status) => this.followStatus(status)),
      app.libraryChanged.event(followLibrary),
      // Agents and other windows add to the library too.
      trees.library.view.onDidChangeVisibility(({ visible }) => visible && followLibrary()),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration('zhihu.markUnread')) this.followMarkSetting();
        if (change.affectsConfiguration('zhihu')) this.redraw();
      }),
    );
    followLibrary();
  }

  list(key: string) {
    return this.lists.find(([other]) => other === key)?.[1];
  }

  markRead(keys?: string[]): void {
    if (this.marks.unread.markRead(keys)) this.redraw();
  }

  redraw(): void {
    const value = preferences().discreet ? 0 : this.marks.unread.count;
    this.trees.followees.view.badge = { value, tooltip: t(`${value} unread`, `${value} 条未读`) };
    for (const tree of Object.values(this.trees)) tree.redraw();
  }

  private get lists() {
    return Object.values(this.views).flatMap((view) => view.lists);
  }

  /** One page of the following feed serves every followee, and the Following list shares it from the cache. */
  private async lookForUnread(fresh: boolean): Promise<void> {
    if (!marksUnread()) return;
    const zhihu = await this.app.zhihu();
    await this.noteFeed((await zhihu.items({ source: 'following', fresh }, { background: true })).rows);
  }

  private followMarkSetting(): void {
    const { followees, feeds } = this.views;
    if (!marksUnread()) this.marks.unread.clear();
    else if ([followees, feeds].some(({ lists }) => lists.some(([, list]) => list.entries.size > 0)))
      this.quietly(this.lookForUnread(false));
  }

  private async noteFeed(items: Item[]): Promise<void> {
    if (!marksUnread()) return;
    const changed = this.marks.unread.note(items);
    await this.followLibrary().catch((error) => this.app.log.warn(String(error)));
    if (changed) this.redraw();
  }

  private async followLibrary(): Promise<void> {
    this.views.search.followLibrary();
    const before = [...this.marks.starred].sort().join();
    this.markRead(await this.views.library.renew());
    if (before !== [...this.marks.starred].sort().join()) this.redraw();
  }

  private followStatus(status: Status): void {
    const before = this.status;
    this.status = status;
    const anotherPerson = before.account && status.account && before.account.id !== status.account.id;
    if (anotherPerson || (before.login === 'signed_out') !== (status.login === 'signed_out')) {
      const { library, ...personal } = this.views;
      this.marks.unread.clear();
      if (status.login === 'signed_out') this.quietly(this.marks.avatars.clear());
      for (const view of Object.values(personal)) view.reset({ fresh: false });
      this.redraw();
    }
    // Only a hold that a person has lifted: one that ran out would be met again by a retry nobody asked for.
    if (before.hold && !status.hold && Date.now() < before.hold.until) {
      for (const [, list] of this.lists) {
        if (list.state === 'failed' && list.failure?.error === 'ANTI_CRAWLER') void list.more();
      }
    }
  }

  /** For work that nobody waits on: the marks are simply missing when it fails. */
  private quietly(work: Promise<unknown>): void {
    work.catch((error) => this.app.log.warn(String(error)));
  }
}
