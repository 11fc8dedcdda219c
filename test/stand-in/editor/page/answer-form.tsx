import Draft from 'draft-js';
import { useEffect, useReducer, useRef, useState } from 'react';
import { publish, send } from './api.ts';
import { decorator } from './blocks.tsx';
import { contentFromHtml } from './from-html.ts';
import { TextArea } from './text-area.tsx';
import { contentToHtml } from './to-html.ts';

const disclaimers = {
  spoiler: '包含剧透',
  medical_advice: '包含医疗建议',
  fictional_creation: '虚构创作',
  contain_finance: '包含理财内容',
  ai_creation: '包含 AI 辅助创作 作者对内容负责',
  none: '无声明',
};

const stateOf = (html) => Draft.EditorState.createWithContent(contentFromHtml(html), decorator);

function Select({ label, value, options, onChoose }) {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <label>{label}</label>
      <div>
        <button role="combobox" onClick={() => setOpen(!open)}>
          {options[value]}
          {'\u200b'}
        </button>
        {open &&
          Object.entries(options).map(([key, text]) => (
            <button role="option" key={key} onClick={() => (setOpen(false), onChoose(key))}>
              {text}
            </button>
          ))}
      </div>
    </div>
  );
}

export function AnswerForm({ questionId, answer, settings: given, quirks }) {
  const draftUrl = `/api/v4/questions/${questionId}/draft`;
  const [, redraw] = useReducer((count) => count + 1, 0);
  const latest = useRef();
  latest.current ??= stateOf(answer?.html ?? '');
  const settings = useRef(given);
  const autosave = useRef();
  const [showSettings, setShowSettings] = useState(false);
  const [publishing, setPublishing] = useState(false);
  const [toast, setToast] = useState();
  const html = () => contentToHtml(latest.current.getCurrentContent());

  useEffect(() => {
    // The draft comes late, and takes the place of anything typed meanwhile.
    send('GET', `${draftUrl}?include=question,schedule`).then((draft) => {
      if (!draft?.content) return;
      setTimeout(() => {
        latest.current = stateOf(draft.editable_content || draft.content);
        settings.current = draft.settings;
        redraw();
      }, quirks.draftDelayMs);
    });
  }, []);

  function changed() {
    clearTimeout(autosave.current);
    autosave.current = setTimeout(() => {
      const draft = { content: html(), delta_time: 3, draft_type: 'normal', attachment: null };
      send('POST', draftUrl, { ...draft, settings: settings.current }).catch(() => setToast('草稿保存失败'));
    }, quirks.autosaveDelayMs);
  }

  function onChange(next) {
    if (next.getCurrentContent() !== latest.current.getCurrentContent()) changed();
    latest.current = next;
    redraw();
  }

  function choose(change) {
    settings.current = { ...settings.current, ...change };
    changed();
    redraw();
  }

  async function submit({ isTrusted }) {
    if (!isTrusted) return;
    clearTimeout(autosave.current);
    setPublishing(true);
    const textLength = latest.current.getCurrentContent().getPlainText().length;
    const request = { questionId, answerId: answer?.id, textLength, settings: settings.current };
    const reply = await publish({ ...request, html: html() });
    setPublishing(false);
    if (reply.toast_message) return setToast(reply.toast_message);
    const id = JSON.parse(reply.data.result).publish?.id;
    if (id) history.pushState(null, '', `/question/${questionId}/answer/${id}`);
    document.querySelector('.AnswerForm').hidden = true;
  }

  return (
    <div className="AnswerForm">
      <TextArea latest={latest} onChange={onChange} quirks={quirks} />
      {showSettings && (
        <div>
          <Select
            label="评论权限"
            value={settings.current.comment_permission}
            options={{ all: '允许任何人评论', censor: '评论由我筛选后显示', nobody: '不允许评论' }}
            onChoose={(comment_permission) => choose({ comment_permission })}
          />
          <Select
            label="创作声明"
            value={settings.current.disclaimer_type}
            options={disclaimers}
            onChoose={(type) =>
              choose({ disclaimer_type: type, disclaimer_status: type === 'none' ? 'close' : 'open' })
            }
          />
        </div>
      )}
      {toast && <div className="Notification">{toast}</div>}
      <button onClick={() => setShowSettings(!showSettings)}>{'\u200b'}发布设置</button>
      <button className="Button Button--primary" disabled={publishing} onClick={submit}>
        {'\u200b'}
        {publishing ? '发布中…' : answer ? '提交修改' : '发布回答'}
      </button>
    </div>
  );
}
