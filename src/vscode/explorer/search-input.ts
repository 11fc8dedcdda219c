import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import type { Service } from '../../service/api/index.ts';

export type Filters = Pick<Parameters<Service['search']>[0], 'kind' | 'order' | 'within'>;

const groups = (): { name: keyof Filters; title: string; choices: [string, Filters][] }[] => [
  {
    name: 'kind',
    title: t('Kind', '类型'),
    choices: [
      [t('Any kind', '不限类型'), { kind: undefined }],
      [t('Answers', '只看回答'), { kind: 'answer' }],
      [t('Articles', '只看文章'), { kind: 'article' }],
      [t('Videos', '只看视频'), { kind: 'zvideo' }],
    ],
  },
  {
    name: 'order',
    title: t('Order', '排序'),
    choices: [
      [t('Most relevant', '综合排序'), { order: undefined }],
      [t('Most upvoted', '最多赞同'), { order: 'score' }],
      [t('Newest', '最新发布'), { order: 'newest' }],
    ],
  },
  {
    name: 'within',
    title: t('Time', '时间'),
    choices: [
      [t('Any time', '不限时间'), { within: undefined }],
      [t('Past day', '一天内'), { within: 'day' }],
      [t('Past week', '一周内'), { within: 'week' }],
      [t('Past month', '一月内'), { within: 'month' }],
      [t('Past year', '一年内'), { within: 'year' }],
    ],
  },
];

/** The labels of the filters that are set. */
export const describeFilters = (filters: Filters) =>
  groups().flatMap(({ name, choices }) =>
    choices.filter(([, choice]) => filters[name] && choice[name] === filters[name]).map(([label]) => label),
  );

/** Changes one filter. */
export async function askForFilter(filters: Filters): Promise<Filters> {
  const entries = groups().flatMap(({ name, title, choices }) => [
    { label: title, kind: vscode.QuickPickItemKind.Separator, choice: {} },
    ...choices.map(([label, choice]) => ({
      label,
      choice,
      iconPath: new vscode.ThemeIcon(choice[name] === filters[name] ? 'check' : 'blank'),
    })),
  ]);
  const chosen = await vscode.window.showQuickPick(entries, { title: t('Search Filters', '筛选搜索结果') });
  return { ...filters, ...chosen?.choice };
}

function showSearchBox(query: string, filters: Filters) {
  const box = vscode.window.createInputBox();
  box.title = t('Search Zhihu', '搜索知乎');
  box.value = query;
  box.prompt = describeFilters(filters).join(' · ') || t('Any kind, any time', '不限类型和时间');
  box.buttons = [{ iconPath: new vscode.ThemeIcon('filter'), tooltip: t('Search Filters', '筛选搜索结果') }];
  box.show();
  return new Promise<{ query: string; wantsFilter: boolean } | undefined>((resolve) => {
    box.onDidAccept(() => box.value.trim() && resolve({ query: box.value.trim(), wantsFilter: false }));
    box.onDidTriggerButton(() => resolve({ query: box.value, wantsFilter: true }));
    box.onDidHide(() => resolve(undefined));
  }).finally(() => void box.dispose());
}

/** Nothing is sent while the user types: each search is a paced request. */
export async function askForSearch(
  query: string,
  filters: Filters,
): Promise<{ query: string; filters: Filters } | undefined> {
  const answer = await showSearchBox(query, filters);
  if (answer?.wantsFilter) return askForSearch(answer.query, await askForFilter(filters));
  return answer && { query: answer.query, filters };
}
