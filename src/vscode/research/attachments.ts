import * as vscode from 'vscode';
import { ZhihuError } from '../../model/error.ts';
import { t } from '../../model/language.ts';
import { MAX_CONVERSATION_CHARS } from '../../open-platform/conversation.ts';

/** VS Code adds the open file and instruction files by itself, under ids such as `vscode.implicit.file`. */
const isByUser = ({ id, range }: vscode.ChatPromptReference) =>
  range !== undefined || !id.startsWith('vscode.') || id === 'vscode.selection' || id === 'vscode.file';

const refusal = (en: string, zh: string) =>
  new ZhihuError('INVALID_PARAM', t(`${en} Nothing was sent.`, `${zh}没有发送任何内容。`), {
    hint: 'Attach a passage of text instead.',
  });

async function textOf({ value }: vscode.ChatPromptReference): Promise<string> {
  if (typeof value === 'string') return value;
  const uri = value instanceof vscode.Location ? value.uri : value;
  if (!(uri instanceof vscode.Uri))
    throw refusal(
      'Zhida takes only text, and an attachment is not text.',
      '直答只接受文字，而附件不是文字。',
    );
  // The name alone, since the folders above it may name the user.
  const name = uri.path.slice(uri.path.lastIndexOf('/') + 1);
  const document = await vscode.workspace.openTextDocument(uri).then(undefined, () => {
    throw refusal(`The attachment ${name} could not be read as text.`, `无法以文字读取附件 ${name}。`);
  });
  const text = document.getText(value instanceof vscode.Location ? value.range : undefined);
  if (text.length > MAX_CONVERSATION_CHARS)
    throw refusal(
      `The attachment ${name} is longer than ${MAX_CONVERSATION_CHARS} characters.`,
      `附件 ${name} 超过 ${MAX_CONVERSATION_CHARS} 个字符。`,
    );
  return `附件 ${name}：\n${text}`;
}

/** The text of what the user attached to a chat message, and of nothing else. */
export const attachedTexts = ({ references }: vscode.ChatRequest) =>
  Promise.all(references.filter(isByUser).map(textOf));

/** Whether the chat shows the open file as attached, although the user did not attach it. */
export const hasUnsentFile = ({ references }: vscode.ChatRequest) =>
  references.some(({ id }) => id.startsWith('vscode.implicit.')) && !references.some(isByUser);
