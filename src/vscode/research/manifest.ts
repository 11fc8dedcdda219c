import { command, type Contributions } from '../contributions.ts';

const view = 'zhihu.discussions';
const startView = 'zhihu.discussionsStart';
const name = { en: 'Related Discussions', zh: '相关讨论' };
const icon = '$(comment-discussion)';
const inView = `view == ${view}`;
const paperFiles = 'resourceExtname =~ /^\\.(bib|tex)$/i';

export const contributions: Contributions = {
  commands: [
    command('zhihu.askZhida', 'Ask Zhida', '询问直答'),
    command('zhihu.setAccessSecret', 'Set Access Secret', '设置 Access Secret'),
    command('zhihu.testConnection', 'Test Open Platform Connection', '测试开放平台连接'),
    command('zhihu.removeAccessSecret', 'Remove Access Secret', '移除 Access Secret'),
    command('zhihu.findDiscussions', 'Find Discussions of This Paper', '查找这篇论文的讨论', {
      icon: '$(search)',
    }),
    command('zhihu.searchDiscussionsAgain', 'Search Again', '重新搜索', { icon: '$(refresh)' }),
    command('zhihu.draftQuestion', 'Draft a Question About This Paper', '起草关于这篇论文的提问', {
      icon: '$(question)',
    }),
    command('zhihu.copyQuestion', 'Copy Question and Open Zhihu', '复制提问并打开知乎'),
  ],
  menus: {
    commandPalette: [
      { command: 'zhihu.searchDiscussionsAgain', when: 'false' },
      { command: 'zhihu.copyQuestion', when: 'resourceScheme == untitled && editorLangId == markdown' },
    ],
    'editor/context': [
      { command: 'zhihu.findDiscussions', when: paperFiles, group: 'zhihu@1' },
      { command: 'zhihu.draftQuestion', when: paperFiles, group: 'zhihu@2' },
    ],
    'view/title': [
      { command: 'zhihu.findDiscussions', when: inView, group: 'navigation@1' },
      { command: 'zhihu.searchDiscussionsAgain', when: inView, group: 'navigation@2' },
    ],
  },
  // Among the other views, the results would get five rows, and showing them would start the browser.
  viewsContainers: { activitybar: [{ id: 'zhihu-discussions', title: name, icon }] },
  views: {
    zhihu: [{ id: startView, name, icon, when: '!zhihu.hasPaper', visibility: 'collapsed' }],
    'zhihu-discussions': [{ id: view, name, icon, when: 'zhihu.hasPaper' }],
  },
  viewsWelcome: [
    {
      view: startView,
      contents: {
        en: 'Put the cursor in a BibTeX entry, open a LaTeX or Markdown paper, or select a title. Only the title is sent, and only when you ask.\n[Find Discussions](command:zhihu.findDiscussions)',
        zh: '把光标放在 BibTeX 条目中，打开 LaTeX 或 Markdown 论文，或选中一个标题。只有在你查找时才会发送，且只发送标题。\n[查找讨论](command:zhihu.findDiscussions)',
      },
    },
    {
      view,
      when: 'zhihu.discussionsNeedSecret',
      contents: {
        en: "Finding discussions needs an Access Secret from [Zhihu's open platform](https://developer.zhihu.com).\n[Set Access Secret](command:zhihu.setAccessSecret)",
        zh: '查找讨论需要[知乎开放平台](https://developer.zhihu.com)的 Access Secret。\n[设置 Access Secret](command:zhihu.setAccessSecret)',
      },
    },
  ],
  languageModelChatProviders: [
    {
      vendor: 'zhihu',
      displayName: { en: 'Zhihu Zhida', zh: '知乎直答' },
      managementCommand: 'zhihu.setAccessSecret',
    },
  ],
  chatParticipants: [
    {
      id: 'zhihu.chat',
      name: 'zhihu',
      fullName: { en: 'Zhihu', zh: '知乎' },
      description: { en: 'Ask Zhida, or search Zhihu', zh: '询问知乎直答，或搜索知乎' },
      isSticky: true,
      commands: [
        { name: 'paper', description: { en: 'Ask Zhida about the current paper', zh: '就当前论文询问直答' } },
        { name: 'search', description: { en: 'Search Zhihu', zh: '搜索知乎' } },
        { name: 'hot', description: { en: "Show Zhihu's hot list", zh: '查看知乎热榜' } },
      ],
    },
  ],
  configuration: {
    'zhihu.discussions.minScore': {
      type: 'number',
      default: 0.5,
      minimum: 0,
      description: {
        en: 'The least ranking score that Related Discussions shows. Scores reach about 1.9; one under 1.6 is marked as a weak match.',
        zh: '“相关讨论”显示的最低相关度。相关度最高约为 1.9，低于 1.6 的会标为弱相关。',
      },
    },
  },
};
