import Draft from 'draft-js';
import { useRef, useState } from 'react';
import { upload } from './api.ts';
import { renderBlock } from './blocks.tsx';
import { contentFromHtml, failedImport } from './from-html.ts';

const { Editor, EditorState, Modifier, RichUtils } = Draft;

const looksLikeMarkdown = (text) => /^(#{1,6} |[-*] |> |```)|\*\*|\]\(/m.test(text);

/** The Draft.js editor, with what it does to pastes and pictures. `latest.current` is the newest state. */
export function TextArea({ latest, onChange, quirks }) {
  const [heldBack, setHeldBack] = useState();
  const uploading = useRef(new Set());

  function insert(content) {
    const state = latest.current;
    const next = Modifier.replaceWithFragment(
      state.getCurrentContent(),
      state.getSelection(),
      content.blockMap,
    );
    onChange(EditorState.push(state, next, 'insert-fragment'));
  }

  /** As Draft.js inserts an atomic block: it splits the block at the caret, and leaves even an empty first half. */
  function insertBlock({ blockMap }) {
    const state = latest.current;
    const split = Modifier.splitBlock(state.getCurrentContent(), state.getSelection());
    const next = Modifier.replaceWithFragment(split, split.getSelectionAfter(), blockMap.rest());
    onChange(EditorState.push(state, next, 'insert-fragment'));
  }

  function updatePicture(src, change) {
    const content = latest.current.getCurrentContent();
    const blockMap = content.blockMap.map((block) =>
      block.data.get('src') === src ? block.set('data', block.data.merge(change)) : block,
    );
    onChange(EditorState.set(latest.current, { currentContent: content.set('blockMap', blockMap) }));
  }

  function paste(text, html) {
    // An upload that is overtaken by another paste never arrives.
    uploading.current.clear();
    if (text && looksLikeMarkdown(text)) setHeldBack(text);
    else if (!html) return 'not-handled';
    else {
      const content = contentFromHtml(html, { pasted: true, dropUnknown: quirks.pasteDropsUnknown });
      setTimeout(() => {
        insert(content);
        for (const { data } of content.getBlocksAsArray()) {
          if (data.get('status') !== 'fetching') continue;
          upload(data.get('src')).then(
            (src) => updatePicture(data.get('src'), { src, status: undefined }),
            () => updatePicture(data.get('src'), { ...failedImport, status: undefined }),
          );
        }
      }, quirks.pasteLagMs);
    }
    return 'handled';
  }

  async function pasteFile(file) {
    const src = URL.createObjectURL(file);
    uploading.current.clear();
    uploading.current.add(src);
    insertBlock(contentFromHtml(`<img src="${src}">`));
    updatePicture(src, { status: 'uploading' });
    try {
      const [{ width, height }, hosted] = await Promise.all([createImageBitmap(file), upload(file)]);
      if (uploading.current.has(src)) updatePicture(src, { src: hosted, width, height, status: undefined });
    } catch {
      updatePicture(src, { status: 'failed' });
    }
  }

  function keyCommand(command, state) {
    const next = RichUtils.handleKeyCommand(state, command);
    if (next) onChange(next);
    return next ? 'handled' : 'not-handled';
  }

  function parseHeldBack() {
    const paragraphs = heldBack.split('\n').map((line) => new Option(line).innerHTML);
    insert(contentFromHtml(`<p>${paragraphs.join('</p><p>')}</p>`));
    setHeldBack(undefined);
  }

  return (
    <div className="AnswerForm-editor">
      {heldBack && (
        <div className="Notification">
          识别到特殊格式，请确认是否 Markdown 并解析为正确格式
          <button onClick={parseHeldBack}>确认并解析</button>
        </div>
      )}
      <Editor
        editorState={latest.current}
        onChange={onChange}
        blockRendererFn={renderBlock}
        handleKeyCommand={keyCommand}
        handlePastedText={paste}
        handlePastedFiles={([file]) => (pasteFile(file), 'handled')}
      />
    </div>
  );
}
