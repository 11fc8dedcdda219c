import { command, type Contributions } from '../contributions.ts';
import { titledCommands } from './command-names.ts';
import { walkthrough } from './walkthrough-manifest.ts';

const view = (name: string, en: string, zh: string, icon: string, more = {}) => ({
  id: `zhihu.${name}`,
  name: { en, zh },
  icon: `$(${icon})`,
  ...more,
});

const inTitle = (name: string, viewName: string, group: string, when?: string) => ({
  command: `zhihu.${name}`,
  when: `view == zhihu.${viewName}${when ? ` && ${when}` : ''}`,
  group,
});

/** A row's `contextValue` lists its traits. */
const onRow = (name: string, trait: string, ...groups: string[]) =>
  groups.map((group) => ({
    command: `zhihu.${name}`,
    when: `view =~ /^zhihu\\.(search|followees|feeds|collections|library)$/ && viewItem =~ /\\b${trait}\\b/`,
    group,
  }));

const signInWelcome = (name: string, en: string, zh: string) => ({
  view: `zhihu.${name}`,
  when: 'zhihu.signedOut',
  contents: { en: `${en}\n[Sign In](command:zhihu.signIn)`, zh: `${zh}\n[登录](command:zhihu.signIn)` },
});

export const contributions: Contributions = {
  commands: Object.entries(titledCommands).map(([name, [en, zh, icon]]) =>
    command(`zhihu.${name}`, en, zh, { icon: `$(${icon})` }),
  ),
  viewsContainers: {
    activitybar: [
      { id: 'zhihu', title: { en: 'Zhihu', zh: '知乎' }, icon: 'media/activity-bar.svg' },
      // Shown only while there is a search. Among the other views, a late one would get room for five rows.
      { id: 'zhihu-search', title: { en: 'Zhihu Search', zh: '知乎搜索' }, icon: 'media/search.svg' },
    ],
  },
  // The sizes are weights. They are large so that a view without one, which counts as 20, takes little.
  views: {
    'zhihu-search': [view('search', 'Zhihu Search', '知乎搜索', 'search', { when: 'zhihu.searchScope' })],
    zhihu: [
      view('followees', 'Followees', '关注的人', 'organization', { initialSize: 300 }),
      view('feeds', 'Feeds', '信息流', 'rss', { initialSize: 200 }),
      view('collections', 'Collections', '收藏夹', 'bookmark', { initialSize: 200, visibility: 'collapsed' }),
      view('library', 'Library', '本地库', 'library', { initialSize: 200, visibility: 'collapsed' }),
    ],
  },
  viewsWelcome: [
    signInWelcome('followees', 'See what the people you follow have written.', '看看你关注的人写了什么。'),
    signInWelcome('feeds', 'Read your feeds and the hot list.', '阅读关注动态、热榜和推荐。'),
    signInWelcome('collections', 'Open your collections.', '打开你的收藏夹。'),
  ],
  menus: {
    commandPalette: Object.keys(titledCommands)
      .filter((name) => name.startsWith('explorer.'))
      .map((name) => ({ command: `zhihu.${name}`, when: 'false' })),
    'view/title': [
      inTitle('search', 'search', 'navigation@1', 'zhihu.searchScope == zhihu'),
      inTitle('searchLibrary', 'search', 'navigation@1', 'zhihu.searchScope == library'),
      inTitle('explorer.changeSearchFilter', 'search', 'navigation@2', 'zhihu.searchScope == zhihu'),
      inTitle('explorer.closeSearch', 'search', 'navigation@3'),
      inTitle('filterFollowees', 'followees', 'navigation@1', '!zhihu.followeesFiltered'),
      inTitle('explorer.clearFilter', 'followees', 'navigation@1', 'zhihu.followeesFiltered'),
      inTitle('markAllRead', 'followees', 'navigation@2', 'config.zhihu.markUnread'),
      inTitle('explorer.refreshFollowees', 'followees', 'navigation@3'),
      inTitle('search', 'feeds', 'navigation@1'),
      inTitle('openUrl', 'feeds', 'navigation@2'),
      inTitle('explorer.refreshFeeds', 'feeds', 'navigation@3'),
      inTitle('addCollection', 'collections', 'navigation@1'),
      inTitle('explorer.refreshCollections', 'collections', 'navigation@2'),
      inTitle('searchLibrary', 'library', 'navigation@1'),
      inTitle('clearLibrary', 'library', 'navigation@2'),
    ],
    'view/item/context': [
      ...onRow('explorer.openPinned', 'item', '1_open@1'),
      ...onRow('explorer.openPage', 'person', '1_open@1', 'inline@1'),
      ...onRow('explorer.openOnZhihu', 'link', '1_open@2'),
      ...onRow('explorer.copyLink', 'link', '2_share@1'),
      ...onRow('export', 'exportable', '2_share@2'),
      ...onRow('explorer.star', 'unstarred', '3_keep@1', 'inline@2'),
      ...onRow('explorer.unstar', 'starred', '3_keep@1', 'inline@2'),
      ...onRow('explorer.favourite', 'ordinary', '3_keep@1', 'inline@2'),
      ...onRow('explorer.unfavourite', 'favourite', '3_keep@1', 'inline@2'),
      ...onRow('explorer.refreshList', 'list', '4_list@1', 'inline@1'),
      ...onRow('explorer.all', 'finite', '4_list@1', 'inline@1'),
      ...onRow('explorer.forgetList', 'added', '4_list@2', 'inline@2'),
    ],
  },
  walkthroughs: [walkthrough],
  configuration: {
    'zhihu.markUnread': {
      type: 'boolean',
      default: true,
      description: {
        en: 'Mark what is unread. Loading the Followees view then also reads one page of the following feed.',
        zh: '标记未读内容。开启后，加载“关注的人”时会额外读取一页关注动态。',
      },
    },
  },
};
