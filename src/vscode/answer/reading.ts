import { messageOf } from '../../model/error.ts';
import { t } from '../../model/language.ts';
import { fromMarkdown } from '../../richtext/from-markdown.ts';
import type { Tree } from '../../richtext/tree.ts';
import type { Warning } from '../../richtext/warning.ts';
import { type Binding, readBinding } from './binding.ts';
import { FileFault } from './file-fault.ts';
import { bodyOf } from './front-matter.ts';

/** What one version of a file's text says. A text with a `fault` is still previewed, but never sent. */
export interface Reading {
  binding?: Binding;
  fault?: FileFault;
  body: string;
  tree: Tree;
  warnings: Warning[];
}

/** The editor puts U+FFFD for bytes that it could not decode, and UTF-16 read as UTF-8 is full of NULs. */
export function checkEncoding(text: string): void {
  const index = text.search(/[\uFFFD\0]/);
  if (index < 0) return;
  const line = text.slice(0, index).split('\n').length;
  const message = t(
    `Line ${line} has a character that could not be decoded, so the file may be open in the wrong encoding. Run "Change File Encoding" and reopen it in the right one, such as GBK, or delete the character.`,
    `第 ${line} 行有无法解码的字符，文件可能以错误的编码打开。请运行“更改文件编码”，用正确的编码（如 GBK）重新打开，或删除该字符。`,
  );
  throw new FileFault(message, line);
}

export function readAnswerText(text: string): Reading {
  const reading: Reading = { body: bodyOf(text), tree: { blocks: [] }, warnings: [] };
  const steps = [
    () => checkEncoding(text),
    () => (reading.binding = readBinding(text)),
    () => Object.assign(reading, fromMarkdown(reading.body)),
  ];
  for (const step of steps) {
    try {
      step();
    } catch (error) {
      reading.fault ??= error instanceof FileFault ? error : new FileFault(messageOf(error));
    }
  }
  return reading;
}

const unbound = () =>
  new FileFault(
    t(
      'Its front matter names no question. Run "Zhihu: Write Answer" to choose one.',
      '文件头中没有指定问题。请运行“知乎: 写回答”来选择问题。',
    ),
  );

export const faultOf = ({ fault, binding }: Reading) => fault ?? (binding ? undefined : unbound());

/** The binding of a text that may be sent. */
export function soundBinding({ fault, binding }: Reading): Binding {
  if (fault || !binding) throw fault ?? unbound();
  return binding;
}
