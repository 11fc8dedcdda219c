import Draft from 'draft-js';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { AnswerForm } from './answer-form.tsx';

const config = JSON.parse(document.querySelector('#js-editorData').textContent);
const portal = document.querySelector('.AnswerFormPortalContainer');

/** Stands before the answer form, to catch a selector that is not scoped. */
function CommentBox() {
  const [state, setState] = useState(Draft.EditorState.createEmpty());
  return (
    <div className="CommentEditor">
      <Draft.Editor editorState={state} onChange={setState} placeholder="理性发言，友善互动" />
      <button>发布</button>
    </div>
  );
}

const commentBox = document.createElement('div');
portal.before(commentBox);
createRoot(commentBox).render(<CommentBox />);

let form;
function openForm() {
  form ??= createRoot(portal);
  form.render(<AnswerForm {...config} />);
}

document.addEventListener('click', ({ target }) => {
  const label = target.closest('button')?.textContent.replace(/[\u200b\s]/g, '');
  if (['写回答', '编辑回答', '修改'].includes(label)) openForm();
});
if (location.pathname.endsWith('/write')) openForm();
