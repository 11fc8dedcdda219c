import * as vscode from 'vscode';
import type { Call } from '../../model/call.ts';
import type { Item } from '../../model/content.ts';
import { messageOf } from '../../model/error.ts';
import { t } from '../../model/language.ts';
import { contentTypeSchema, type MemberTab, pageUrl } from '../../model/link.ts';
import type { Author } from '../../model/member.ts';
import type { Page } from '../../model/page.ts';
import type { Zhihu } from '../../owner/zhihu.ts';
import type { App } from '../app.ts';
import type { Avatars } from './avatars.ts';
import { Lists, run } from './lists.ts';
import { markFor } from './marks.ts';
import type { Row, ViewName } from './tree.ts';
import { itemKey, type Unread } from './unread.ts';
import { itemWording, personWording } from './wording.ts';

export type Read<Entry> = (
  zhihu: Zhihu,
  paging: { cursor?: string; fresh: boolean },
  call: Call,
) => Promise<Page<Entry>>;

/** What rows in every view are marked with. */
export interface Marks {
  avatars: Avatars;
  unread: Unread;
  starred: Set<string>;
  favourites: Set<string>;
}

const icons: Record<Item['content_type'], string> = {
  answer: 'comment',
  article: 'book',
  pin: 'lightbulb',
  question: 'question',
  zvideo: 'play-circle',
  collection: 'folder-library',
  column: 'notebook',
  member: 'account',
};

export const personKey = ({ url_token, id, name }: Author) => url_token ?? id ?? name ?? '';

/** Makes one view's rows, and keeps the lists that they open. */
export class Branches {
  readonly items: Lists<Item>;
  readonly people: Lists<Author>;

  constructor(
    private readonly app: App,
    private readonly view: ViewName,
    private readonly marks: Marks,
    redraw: () => void,
  ) {
    this.items = new Lists<Item>(itemKey, redraw);
    this.people = new Lists(personKey, redraw);
  }

  get lists() {
    return [...this.items.byKey, ...this.people.byKey];
  }

  /** A row that opens a list of items. `name` is its link where it has one. */
  folder(
    name: string,
    label: string,
    icon: string,
    read: Read<Item>,
    { byline = true, empty = '' } = {},
  ): Row {
    return {
      id: name,
      label,
      iconPath: new vscode.ThemeIcon(icon),
      list: this.keyFor(name),
      contextValue: 'list',
      children: () => this.itemRows(name, read, { byline, empty }),
    };
  }

  /** A folder for a collection, a column or one of a member's tabs. */
  linkFolder(url: string, label: string, icon: string, options?: { byline: boolean }): Row {
    const read: Read<Item> = (zhihu, paging, call) => zhihu.items({ source: url, ...paging }, call);
    return { ...this.folder(url, label, icon, read, options), url, contextValue: 'list link exportable' };
  }

  itemRows(name: string, read: Read<Item>, { byline = true, empty = '' } = {}): Row[] {
    const draw = (items: Item[]) => items.map((item) => this.item(item, byline));
    return this.items.rows(this.keyFor(name), this.connected(read), draw, empty || undefined);
  }

  personRows(name: string, read: Read<Author>, choose = (people: Author[]) => people): Row[] {
    const draw = (people: Author[]) => choose(people).map((person) => this.person(person));
    return this.people.rows(this.keyFor(name), this.connected(read), draw, t('Nobody', '没有关注任何人'));
  }

  person(person: Author): Row {
    const token = person.url_token;
    const url = person.avatar_url;
    const row = {
      id: personKey(person),
      ...personWording(person),
      iconPath: new vscode.ThemeIcon('account'),
      avatar: { url, icon: () => this.marks.avatars.iconFor(url) },
    };
    if (!token) return row;
    const unread = this.marks.unread.from(token);
    const favourite = this.marks.favourites.has(token);
    return {
      ...row,
      person,
      url: pageUrl({ type: 'member', token }),
      resourceUri: markFor(unread.length, favourite),
      contextValue: `person link exportable ${favourite ? 'favourite' : 'ordinary'}`,
      children: () => [...unread.map((item) => this.item(item, true)), ...this.tabs(token)],
    };
  }

  private tabs(token: string): Row[] {
    const urlOf = (tab: MemberTab) => pageUrl({ type: 'member', token, tab });
    const following = urlOf('following');
    const own = { byline: false };
    return [
      this.linkFolder(urlOf('answers'), t('Answers', '回答'), 'comment-discussion', own),
      this.linkFolder(urlOf('posts'), t('Articles', '文章'), 'library', own),
      this.linkFolder(urlOf('pins'), t('Pins', '想法'), 'lightbulb', own),
      {
        id: following,
        label: t('Followees', '关注的人'),
        iconPath: new vscode.ThemeIcon('organization'),
        url: following,
        list: this.keyFor(following),
        contextValue: 'list link',
        children: () =>
          this.personRows(following, (zhihu, paging, call) =>
            zhihu.followees({ url_token: token, ...paging }, call),
          ),
      },
    ];
  }

  private item(item: Item, byline: boolean): Row {
    const { content_type: type, url } = item;
    const wording = itemWording(item, { byline });
    if (type === 'collection' || type === 'column') {
      return {
        ...this.linkFolder(url, wording.label, icons[type]),
        id: itemKey(item),
        tooltip: wording.tooltip,
      };
    }
    const starred = this.marks.starred.has(itemKey(item));
    const readable = contentTypeSchema.safeParse(type).success;
    return {
      id: itemKey(item),
      ...wording,
      url,
      iconPath: new vscode.ThemeIcon(icons[type]),
      resourceUri: markFor(this.marks.unread.has(item) ? 1 : 0, starred),
      contextValue: readable ? `item link exportable ${starred ? 'starred' : 'unstarred'}` : 'link',
      command: run('open', url, itemKey(item)),
    };
  }

  private keyFor(name: string): string {
    return `${this.view} ${name}`;
  }

  private connected<Entry>(read: Read<Entry>) {
    return async (paging: Parameters<Read<Entry>>[1], call: Call) => {
      try {
        return await read(await this.app.zhihu(), paging, call);
      } catch (error) {
        if (!call.signal?.aborted) this.app.log.warn(`The ${this.view} view: ${messageOf(error)}`);
        throw error;
      }
    };
  }
}
