import { command, type Contributions } from '../contributions.ts';

export const VIEW_TYPE = 'zhihu.answer';
/** The context key that says that the active editor holds an answer file. */
export const IS_ANSWER_FILE = 'zhihu.isAnswerFile';

const inAnswerEditor = `${IS_ANSWER_FILE} || activeWebviewPanelId == '${VIEW_TYPE}'`;
const inMarkdown = 'editorLangId == markdown';

export const contributions: Contributions = {
  commands: [
    command('zhihu.writeAnswer', 'Write Answer', '写回答', { icon: '$(edit)' }),
    command('zhihu.editAnswer', 'Edit My Answer', '编辑我的回答', { icon: '$(edit)' }),
    command('zhihu.restoreBackup', 'Restore Backup', '恢复备份'),
    command('zhihu.copyForZhihu', 'Copy for Zhihu', '复制为知乎格式'),
    command('zhihu.answer.preview', 'Open Answer Preview', '打开回答预览', { icon: '$(comment-draft)' }),
    command('zhihu.answer.openDiff', 'Compare Answer with Zhihu', '与知乎上的回答对比'),
    command('zhihu.answer.saveDraft', 'Save Draft on Zhihu', '保存草稿到知乎'),
    command('zhihu.answer.publish', 'Publish Answer or Submit Changes', '发布回答或提交修改'),
  ],
  menus: {
    commandPalette: [
      { command: 'zhihu.copyForZhihu', when: inMarkdown },
      { command: 'zhihu.answer.preview', when: IS_ANSWER_FILE },
      ...['openDiff', 'saveDraft', 'publish'].map((name) => ({
        command: `zhihu.answer.${name}`,
        when: inAnswerEditor,
      })),
    ],
    'editor/title': [
      { command: 'zhihu.answer.preview', when: `${inMarkdown} && ${IS_ANSWER_FILE}`, group: 'navigation' },
    ],
    'editor/context': [{ command: 'zhihu.copyForZhihu', when: inMarkdown, group: '9_cutcopypaste@3' }],
  },
};
