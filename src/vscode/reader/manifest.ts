import { command, type Contributions } from '../contributions.ts';

export const VIEW_TYPE = 'zhihu.reader';
export const FONT_SIZE = { default: 16, minimum: 10, maximum: 36 };

/** `zhihu.reader.<name>` runs the action of that name in the active reader. */
export const actionCommands = {
  back: ['Go Back', '后退'],
  forward: ['Go Forward', '前进'],
  refresh: ['Refresh Page', '刷新页面'],
  next: ['Next Answer', '下一个回答'],
  previous: ['Previous Answer', '上一个回答'],
  pin: ['Keep Tab Open', '保留标签页'],
  star: ['Star or Unstar', '加星标或取消星标'],
  openOnZhihu: ['Open Page on Zhihu', '在知乎打开本页'],
  copyLink: ['Copy Page Link', '复制本页链接'],
} as const;

/** `zhihu.reader.<name>` is passed on to the active reader's page. */
export const pageCommands = {
  find: ['Find in Page', '在页面中查找'],
  outline: ['Toggle Outline', '显示或隐藏目录'],
  copyQuote: ['Copy Quote with Source', '复制引文及出处'],
  askCopilot: ['Ask Copilot About Selection or Page', '就选中内容或本页询问 Copilot'],
} as const;

const readerCommands = Object.entries({ ...actionCommands, ...pageCommands }).map(([name, [en, zh]]) =>
  command(`zhihu.reader.${name}`, en, zh),
);

const readerIsActive = `activeWebviewPanelId == '${VIEW_TYPE}'`;

const keybinding = (name: string, key: string, mac: string) => ({
  command: `zhihu.reader.${name}`,
  key,
  mac,
  when: `${readerIsActive} && !inputFocus && !sideBarFocus && !panelFocus && !auxiliaryBarFocus`,
});

/** The page sets `zhihuKind` and `zhihuMine`, and passes its `url` to the command. */
const inMenu = (name: string, group: string, when?: string) => ({
  command: `zhihu.${name}`,
  group,
  when: `webviewId == '${VIEW_TYPE}'${when ? ` && ${when}` : ''}`,
});
const onContent = 'zhihuKind =~ /^(answer|article|pin|question)$/';

export const contributions: Contributions = {
  commands: [
    command('zhihu.openUrl', 'Open URL', '打开链接', { icon: '$(link)' }),
    command('zhihu.toggleDiscreet', 'Toggle Discreet Mode', '切换低调模式'),
    command('zhihu.increaseFontSize', 'Increase Font Size', '增大字号'),
    command('zhihu.decreaseFontSize', 'Decrease Font Size', '减小字号'),
    command('zhihu.resetFontSize', 'Reset Font Size', '重置字号'),
    ...readerCommands,
  ],
  keybindings: [
    keybinding('find', 'ctrl+f', 'cmd+f'),
    keybinding('outline', 'ctrl+shift+o', 'cmd+shift+o'),
    keybinding('back', 'alt+left', 'cmd+['),
    keybinding('forward', 'alt+right', 'cmd+]'),
  ],
  menus: {
    commandPalette: readerCommands.map(({ command }) => ({ command, when: readerIsActive })),
    'webview/context': [
      inMenu('reader.copyQuote', '6_copy@1'),
      inMenu('copyMarkdown', '6_copy@2', onContent),
      inMenu('reader.copyLink', '6_copy@3'),
      inMenu('reader.askCopilot', '7_use@1', onContent),
      inMenu('writeAnswer', '7_use@2', 'zhihuKind == question'),
      inMenu('editAnswer', '7_use@3', 'zhihuMine'),
      inMenu('export', '7_use@4', 'zhihuKind && zhihuKind != zvideo'),
      inMenu('reader.openOnZhihu', '7_use@5'),
      inMenu('increaseFontSize', '8_view@1'),
      inMenu('decreaseFontSize', '8_view@2'),
      inMenu('toggleDiscreet', '8_view@3'),
    ],
  },
  configuration: {
    'zhihu.fontSize': {
      type: 'number',
      ...FONT_SIZE,
      description: { en: 'The size of the text in the reader, in pixels.', zh: '阅读器正文的字号（像素）。' },
    },
    'zhihu.discreet': {
      type: 'boolean',
      default: false,
      description: {
        en: 'Read without pictures, avatars or colour, under a neutral tab title. No picture is fetched.',
        zh: '低调模式：不显示图片、头像和颜色，标签页使用中性标题，也不会请求任何图片。',
      },
    },
  },
};
