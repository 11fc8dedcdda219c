import Draft from 'draft-js';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { AnswerForm } from './answer-form.tsx';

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

createRoot(document.querySelector('#AnswerFormPortalContainer')).render(
  <>
    <CommentBox />
    <AnswerForm {...JSON.parse(document.querySelector('#js-editorData').textContent)} />
  </>,
);
