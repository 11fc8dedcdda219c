import type { Disclaimer } from '../../model/disclaimer.ts';

const form = '.AnswerForm';

/** The answer editor is Draft.js. So is the comment box, which is why all of these start from the form. */
export const editorSelectors = {
  form,
  content: `${form} .AnswerForm-editor .public-DraftEditor-content[contenteditable=true]`,
  block: '[data-block]',
  text: '[data-text=true]',
  /** Blocks in which the caret cannot rest: pictures, tables, cards. */
  atomic: 'figure, [contenteditable=false]',
  uploadError: '.Editable-imageUploader-status.is-error',
  /** Where a question's page, and an answer's, has its write or edit button. */
  questionButtons: '.QuestionButtonGroup',
  answerButtons: '.AnswerItem',
  choice: 'button[role=combobox]',
  option: '[role=option]',
};

/** Matches a whole label. Zhihu's buttons carry zero-width spaces around their words. */
const label = (words: string) => new RegExp(`^[\\s\\u200b]*(?:${words})[\\s\\u200b]*$`);

export const labels = {
  write: label('写回答'),
  /** Shown for an unpublished draft and for one's own answer alike. */
  resume: label('编辑回答'),
  edit: label('编辑回答|修改'),
  viewMine: label('查看我的回答'),
  undelete: label('撤销删除'),
  settings: label('发布设置'),
  publish: label('发布回答'),
  submitEdit: label('提交修改'),
};

/** As in the article editor. For answers, only `ai_creation` has a source. */
export const disclaimerLabels: Record<Disclaimer, RegExp> = {
  none: /无声明/,
  ai_creation: /包含\s*AI\s*辅助创作/,
  spoiler: /包含剧透/,
  medical_advice: /包含医疗建议/,
  fictional_creation: /虚构创作/,
  contain_finance: /包含理财内容/,
};
