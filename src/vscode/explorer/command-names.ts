/** Each command after `zhihu.`, with its titles and icon. Those under `explorer.` are not in the palette. */
export const titledCommands = {
  search: ['Search', '搜索', 'search'],
  searchLibrary: ['Search the Library', '搜索本地库', 'search'],
  filterFollowees: ['Filter Followees', '筛选关注的人', 'filter'],
  addCollection: ['Add Collection or Column', '添加收藏夹或专栏', 'add'],
  clearLibrary: ['Clear the Library', '清空本地库', 'clear-all'],
  markAllRead: ['Mark All as Read', '全部标为已读', 'check-all'],
  'explorer.openPage': ['Open Profile', '打开个人主页', 'open-preview'],
  'explorer.openPinned': ['Open in a New Tab', '在新标签页中打开', 'go-to-file'],
  'explorer.openOnZhihu': ['Open on Zhihu', '在知乎中打开', 'link-external'],
  'explorer.copyLink': ['Copy Link', '复制链接', 'link'],
  'explorer.star': ['Star', '加星标', 'star-empty'],
  'explorer.unstar': ['Remove Star', '取消星标', 'star-full'],
  'explorer.favourite': ['Pin to Top', '置顶', 'star-empty'],
  'explorer.unfavourite': ['Unpin', '取消置顶', 'star-full'],
  'explorer.clearFilter': ['Clear Filter', '清除筛选', 'filter-filled'],
  'explorer.all': ['Load All', '加载全部', 'fold-down'],
  'explorer.refreshList': ['Refresh', '刷新', 'refresh'],
  'explorer.refreshFollowees': ['Refresh', '刷新', 'refresh'],
  'explorer.refreshFeeds': ['Refresh', '刷新', 'refresh'],
  'explorer.refreshCollections': ['Refresh', '刷新', 'refresh'],
  'explorer.forgetList': ['Remove from This List', '从列表中移除', 'close'],
  'explorer.changeSearchFilter': ['Search Filters', '筛选搜索结果', 'filter'],
  'explorer.closeSearch': ['Close Search', '关闭搜索', 'close'],
} as const;

/** Run by a click on a row, or by another feature. */
export const untitledCommands = [
  'explorer.open',
  'explorer.more',
  'explorer.stop',
  'explorer.rememberList',
] as const;

export type CommandName = keyof typeof titledCommands | (typeof untitledCommands)[number];
