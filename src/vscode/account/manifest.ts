import { variables } from '../../store/settings.ts';
import { command, type Contributions } from '../contributions.ts';
import { machineSettings } from './settings-manifest.ts';

const variableOf: Record<string, string> = variables;

// Machine scope keeps a workspace from choosing the executable that runs or where the secret goes.
const settings = Object.entries(machineSettings).map(([key, { schema, en, zh }]): [string, object] => [
  `zhihu.${key}`,
  {
    ...schema,
    scope: 'machine',
    markdownDescription: {
      en: `${en} When this is not set, \`${variableOf[key]}\` applies.`,
      zh: `${zh}未设置时使用环境变量 \`${variableOf[key]}\`。`,
    },
  },
]);

export const contributions: Contributions = {
  commands: [
    command('zhihu.signIn', 'Sign In', '登录', { icon: '$(sign-in)' }),
    command('zhihu.signOut', 'Sign Out', '退出登录', { icon: '$(sign-out)' }),
    command('zhihu.showBrowser', 'Show Browser Window', '显示浏览器窗口'),
    command('zhihu.installBrowser', 'Install Browser', '安装浏览器'),
    command('zhihu.runDiagnostics', 'Run Diagnostics', '运行诊断'),
    command('zhihu.showLog', 'Show Log', '显示日志'),
  ],
  menus: { commandPalette: [{ command: 'zhihu.signOut', when: '!zhihu.signedOut' }] },
  configuration: {
    'zhihu.language': {
      type: 'string',
      enum: ['auto', 'en', 'zh-CN'],
      enumItemLabels: [{ en: 'Follow VS Code', zh: '跟随 VS Code' }, 'English', '简体中文'],
      default: 'auto',
      description: {
        en: "The language of the reader, lists and messages. Command and view names follow VS Code's own.",
        zh: '阅读器、列表和消息的语言。命令和视图的名称始终跟随 VS Code 的显示语言。',
      },
    },
    ...Object.fromEntries(settings),
  },
};
