import * as vscode from 'vscode';
import type { Failure } from '../../model/error.ts';
import { failureText } from '../../model/failure-text.ts';
import { say, t } from '../../model/language.ts';
import { PagedList, type Source } from './paged-list.ts';
import type { Row } from './tree.ts';

export const run = (name: string, ...args: unknown[]): vscode.Command => ({
  command: `zhihu.explorer.${name}`,
  title: '',
  arguments: args,
});

export const noteRow = (id: string, text: string): Row => ({
  id,
  label: '',
  description: text,
  tooltip: text,
});

/**
 * The row that loads a page hands its id to that page's first entry. The tree keeps the keyboard's focus by id,
 * and would otherwise go back to the top.
 */
const pageId = (page: number) => `page-${page}`;

function failureRows(key: string, id: string, failure: Failure): Row[] {
  const { title, advice, action } = failureText(failure);
  const tooltip = `${title}\n${advice}\n\n${failure.message}`;
  const warning = new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground'));
  const step = action && {
    id: 'action',
    label: action.label,
    iconPath: new vscode.ThemeIcon('arrow-right'),
    command: { command: action.command, title: action.label },
  };
  return [
    { id: 'failure', label: title, description: advice, tooltip, iconPath: warning },
    ...(step ? [step] : []),
    {
      id,
      label: t('Try Again', '重试'),
      iconPath: new vscode.ThemeIcon('refresh'),
      command: run('more', key),
    },
  ];
}

/** What follows a list's entries: that it is loading, can go on, has failed or is empty. */
function closingRows(key: string, list: PagedList<unknown>, empty: string): Row[] {
  const { entries, total, failure } = list;
  const description = total && entries.size > 0 ? `${entries.size} / ${total}` : undefined;
  const id = pageId(list.pages);
  const spinner = new vscode.ThemeIcon('loading~spin');
  switch (list.state) {
    case 'unread':
    case 'loading':
      return [{ id, label: t('Loading…', '加载中…'), description, iconPath: spinner }];
    case 'loading_all': {
      const label = t('Loading all (click to stop)', '正在加载全部（点击停止）');
      return [{ id, label, description, iconPath: spinner, command: run('stop', key) }];
    }
    case 'more':
      return [
        {
          id,
          label: t('Load more', '加载更多'),
          description,
          iconPath: new vscode.ThemeIcon('ellipsis'),
          command: run('more', key),
          list: key,
          contextValue: total ? 'finite' : undefined,
        },
      ];
    case 'failed':
      return failure ? failureRows(key, id, failure) : [];
    case 'complete':
      return entries.size === 0 ? [noteRow('empty', empty)] : [];
  }
}

/** A view's lists of one kind of entry, by key. They outlive the rows, so drawing again costs no request. */
export class Lists<Entry> {
  readonly byKey = new Map<string, PagedList<Entry>>();

  constructor(
    private readonly keyOf: Source<Entry>['keyOf'],
    private readonly onChange: () => void,
  ) {}

  /** The list's rows as they stand. The first drawing starts the reading. */
  rows(
    key: string,
    read: Source<Entry>['read'],
    draw: (entries: Entry[]) => Row[],
    empty = t('Nothing here', '暂无内容'),
  ): Row[] {
    const list = this.byKey.get(key) ?? new PagedList({ read, keyOf: this.keyOf }, this.onChange);
    this.byKey.set(key, list);
    if (list.state === 'unread') void list.more();
    return [
      ...draw([...list.entries.values()]).map((row) => {
        const page = list.pageStarts.get(row.id);
        return page ? { ...row, id: pageId(page) } : row;
      }),
      ...(list.notice ? [noteRow('notice', say(list.notice))] : []),
      ...closingRows(key, list, empty),
    ];
  }
}
