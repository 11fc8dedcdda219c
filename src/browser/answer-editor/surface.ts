import type { Locator, Page } from 'playwright-core';
import { editorSelectors } from '../../site/writing/editor.ts';

export interface Snapshot {
  /** Everything that shows, without white space. */
  text: string;
  /** Changes with the text and the blocks, but not as formulas get drawn. */
  signature: string;
  pictures: string[];
  /** Blocks that are not empty. */
  filled: number;
  last: { empty: boolean; tag: string };
  uploadFailed: boolean;
}

export interface PastedFile {
  type: string;
  base64: string;
}

/** The Draft.js text area: what it shows, and the inputs that its state follows. */
export class Surface {
  readonly root: Locator;

  constructor(private readonly tab: Page) {
    this.root = tab.locator(editorSelectors.content).first();
  }

  look(): Promise<Snapshot> {
    return this.root.evaluate((root, is) => {
      const blocks = [...root.querySelectorAll(is.block)].filter((b) => !b.parentElement?.closest(is.block));
      const filled = blocks.filter((block) => block.matches(is.atomic) || block.textContent.trim());
      const last = blocks.at(-1);
      const typed = [...root.querySelectorAll(is.text)].map((span) => span.textContent);
      return {
        text: root.textContent.replace(/[\s\u200b]/g, ''),
        signature: JSON.stringify([blocks.map((block) => block.localName), typed]),
        pictures: [...root.querySelectorAll('img')].map((img) => img.src),
        filled: filled.length,
        last: { empty: last !== filled.at(-1), tag: last?.localName ?? '' },
        uploadFailed: root.querySelector(is.uploadError) !== null,
      };
    }, editorSelectors);
  }

  /**
   * Selects what follows the first `kept` filled blocks; with `Infinity`, puts the caret at the end.
   * Both ends go inside a block's text, since Draft.js takes a range on its root to mean the start.
   */
  async selectAfter(kept: number): Promise<void> {
    await this.root.focus();
    await this.root.evaluate(
      (root, [is, kept]) => {
        const blocks = [...root.querySelectorAll(is.block)].filter(
          (b) => !b.parentElement?.closest(is.block),
        );
        const filled = blocks.filter((block) => block.matches(is.atomic) || block.textContent.trim());
        const lastKept = filled[kept - 1];
        const next = lastKept && blocks[blocks.indexOf(lastKept) + 1];
        const fromNext = next !== undefined && !next.matches(is.atomic);
        const [anchor, focus] = [fromNext ? next : next && lastKept, undefined].map((block, end) => {
          const atStart = fromNext && !end;
          const span = [...(block ?? root).querySelectorAll(is.text)].at(atStart ? 0 : -1);
          const node = span?.firstChild ?? span?.parentElement ?? root;
          return { node, offset: atStart ? 0 : (span?.textContent.length ?? 0) };
        });
        if (anchor && focus)
          getSelection()?.setBaseAndExtent(anchor.node, anchor.offset, focus.node, focus.offset);
        // The editor learns of it from an event, which must come before the next key.
        document.dispatchEvent(new Event('selectionchange'));
      },
      [editorSelectors, kept] as const,
    );
  }

  /** Real keys: `execCommand` changes the page and leaves the editor's state behind. */
  async press(key: string): Promise<void> {
    await this.root.focus();
    await this.tab.keyboard.press(key);
  }

  /** With no plain text beside the HTML, the editor does not take it for Markdown and hold it back. */
  async paste(content: { html: string } | PastedFile): Promise<void> {
    await this.root.evaluate((root, content) => {
      const clipboardData = new DataTransfer();
      if ('html' in content) clipboardData.setData('text/html', content.html);
      else {
        const bytes = Uint8Array.from(atob(content.base64), (char) => char.charCodeAt(0));
        const { type } = content;
        clipboardData.items.add(new File([bytes], type.replace('/', '.'), { type }));
      }
      root.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, content);
  }
}
