import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import type { Author } from '../../model/member.ts';
import type { App } from '../app.ts';
import { type Marks, personKey, type Read } from './branches.ts';
import { noteRow } from './lists.ts';
import type { Memory } from './memory.ts';
import type { Row, Tree } from './tree.ts';
import { View } from './view.ts';
import { matchesName } from './wording.ts';

export class FolloweesView extends View {
  private filter = '';

  constructor(
    app: App,
    tree: Tree,
    marks: Marks,
    private readonly favourites: Memory['favourites'],
    private readonly lookForUnread: (fresh: boolean) => void,
  ) {
    super(app, 'followees', tree, marks);
  }

  roots(): Row[] {
    if (this.signedOut) return [];
    const pinned = this.favourites.get();
    this.marks.favourites = new Set(pinned.map(personKey));
    const read: Read<Author> = async (zhihu, paging, call) => {
      const page = await zhihu.followees(paging, call);
      if (!paging.cursor) this.lookForUnread(paging.fresh);
      return page;
    };
    // A favourite stands first even before its page is loaded; the loaded entry then takes its place.
    const choose = (loaded: Author[]) =>
      [...new Map([...pinned, ...loaded].map((person) => [personKey(person), person])).values()].filter(
        (person) => matchesName(person, this.filter),
      );
    const rows = this.branches.personRows('mine', read, choose);
    const unmatched = this.filter && !rows.some((row) => row.person);
    return unmatched
      ? [noteRow('unmatched', t('No loaded followee matches', '已加载的人中没有匹配项')), ...rows]
      : rows;
  }

  async setFavourite(person: Author, favourite: boolean): Promise<void> {
    const others = this.favourites.get().filter((other) => personKey(other) !== personKey(person));
    await this.favourites.set(favourite ? [...others, person] : others);
    this.tree.redraw();
  }

  /** Filters as the user types. Escape puts the earlier filter back. */
  async askForFilter(): Promise<void> {
    const before = this.filter;
    const typed = await vscode.window.showInputBox({
      prompt: t('Filter the loaded followees by name', '按名字筛选已加载的关注的人'),
      value: before,
      validateInput: (text) => void this.setFilter(text),
    });
    this.setFilter(typed ?? before);
  }

  setFilter(text: string): void {
    this.filter = text.trim();
    this.tree.view.description = this.filter && `“${this.filter}”`;
    void vscode.commands.executeCommand('setContext', 'zhihu.followeesFiltered', this.filter !== '');
    this.tree.redraw();
  }
}
