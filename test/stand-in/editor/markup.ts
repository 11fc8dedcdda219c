import path from 'node:path';
import { typed } from '../http.ts';
import type { Site } from '../site.ts';
import { defaultSettings, type State } from './state.ts';

const SCRIPT = 'https://static.zhihu.com/heifetz/answer-editor.js';

let bundle: Promise<string> | undefined;

async function buildBundle() {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: [path.join(import.meta.dirname, 'page/main.tsx')],
    bundle: true,
    write: false,
    jsx: 'automatic',
    define: { global: 'window', 'process.env.NODE_ENV': '"production"' },
  });
  return outputFiles[0].text;
}

/** Gives the page its buttons for this viewer. As on the site, the editor's code is loaded on the click. */
const BUTTONS = `{
  const { label, editLabel, quirks } = JSON.parse(document.querySelector('#js-editorData').textContent);
  const group = document.querySelector('.QuestionButtonGroup');
  group.querySelector('button').textContent = '\\u200b' + label;
  if (quirks.stickyHeader) {
    const covered = group.cloneNode(true);
    covered.style.position = 'relative';
    covered.insertAdjacentHTML('beforeend', '<div style="position: absolute; inset: 0"></div>');
    document.body.prepend(covered);
  }
  if (editLabel)
    document.querySelector('.QuestionAnswer-content .ContentItem-actions')
      .insertAdjacentHTML('beforeend', '<button class="Button AnswerItem-editButton">\\u200b' + editLabel + '</button>');
  let loading;
  document.addEventListener('click', ({ target }) => {
    if (/^\\u200b(写回答|编辑回答|修改)$/.test(target.closest('button')?.textContent))
      loading ??= document.body.appendChild(Object.assign(document.createElement('script'), { src: '${SCRIPT}', charset: 'utf-8' }));
  });
}`;

const STYLE = `.public-DraftEditor-content { min-height: 3em; margin: 8px 0; padding: 8px; border: 1px solid #ddd }
.public-DraftEditorPlaceholder-root { position: absolute; padding: 8px; color: #999; pointer-events: none }
.public-DraftStyleDefault-block { margin: 0.6em 0 }`;

export function installMarkup(site: Site, state: State) {
  const { quirks } = state;

  function labelFor(question, mine) {
    if (mine?.deleted) return '撤销删除';
    if (mine) return quirks.answeredShowsEdit ? '编辑回答' : '查看我的回答';
    return state.drafts.has(question.id) ? '编辑回答' : '写回答';
  }

  site.pageExtensions.push(({ request, question, answer }) => {
    if (!request.viewer) return '';
    const mine = state.myAnswerTo(question);
    const data = {
      questionId: question.id,
      label: labelFor(question, mine),
      editLabel: mine && mine === answer && (quirks.oldEditButton ? '修改' : '编辑回答'),
      answer: mine && { id: mine.id, html: state.editableOf(mine) },
      settings: mine && !quirks.resetsSettings ? state.settingsOf(mine) : defaultSettings(),
      quirks,
    };
    const text = JSON.stringify(data).replaceAll('<', '\\u003C');
    return `<style>${STYLE}</style><script id="js-editorData" type="text/json">${text}</script><script>${BUTTONS}</script>`;
  });

  site.route('GET static/heifetz/answer-editor.js', async () =>
    typed('text/javascript', await (bundle ??= buildBundle())),
  );
}
