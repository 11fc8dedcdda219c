import * as vscode from 'vscode';
import type { Item } from '../../model/content.ts';
import { t } from '../../model/language.ts';
import type { App } from '../app.ts';
import type { Marks, Read } from './branches.ts';
import { askForFilter, askForSearch, describeFilters, type Filters } from './search-input.ts';
import type { Row, Tree } from './tree.ts';
import { View } from './view.ts';

/** The results of the last search, on Zhihu or in the library. The view is there only while there is one. */
export class SearchView extends View {
  private scope: 'zhihu' | 'library' | undefined;
  private query = '';
  private filters: Filters = {};

  constructor(app: App, tree: Tree, marks: Marks) {
    super(app, 'search', tree, marks);
  }

  roots(): Row[] {
    if (!this.scope) return [];
    const read: Read<Item> = (zhihu, paging, call) =>
      this.scope === 'library'
        ? zhihu.searchLibrary({ query: this.query, ...paging }, call)
        : zhihu.search({ query: this.query, ...this.filters, ...paging }, call);
    return this.branches.itemRows('results', read, { empty: t('Nothing was found', '没有找到结果') });
  }

  async searchZhihu(): Promise<void> {
    const asked = await askForSearch(this.suggestion(), this.filters);
    if (!asked) return;
    this.filters = asked.filters;
    await this.show('zhihu', asked.query);
  }

  async searchLibrary(): Promise<void> {
    const query = await vscode.window.showInputBox({
      title: t('Search the Library', '搜索本地库'),
      prompt: t('Looks through the whole text of what you have read', '在读过的内容中全文搜索'),
      value: this.suggestion(),
    });
    if (query?.trim()) await this.show('library', query.trim());
  }

  async changeFilter(): Promise<void> {
    const filters = await askForFilter(this.filters);
    if (JSON.stringify(filters) === JSON.stringify(this.filters)) return;
    this.filters = filters;
    await this.show('zhihu', this.query);
  }

  followLibrary(): void {
    if (this.scope === 'library') for (const [, list] of this.lists) void list.renew();
  }

  async close(): Promise<void> {
    await vscode.commands.executeCommand('workbench.view.extension.zhihu');
    await this.show(undefined, this.query);
  }

  /** A short selection in the text editor, or else the last query. */
  private suggestion(): string {
    const editor = vscode.window.activeTextEditor;
    const selected = editor?.selection.isSingleLine ? editor.document.getText(editor.selection).trim() : '';
    return selected && selected.length <= 100 ? selected : this.query;
  }

  private async show(scope: typeof this.scope, query: string): Promise<void> {
    this.scope = scope;
    this.query = query;
    const terms = scope === 'library' ? [t('Library', '本地库')] : describeFilters(this.filters);
    this.tree.view.message = [`“${query}”`, ...terms].join(' · ');
    this.reset({ fresh: false });
    await vscode.commands.executeCommand('setContext', 'zhihu.searchScope', scope);
    if (scope) await vscode.commands.executeCommand('zhihu.search.focus');
  }
}
