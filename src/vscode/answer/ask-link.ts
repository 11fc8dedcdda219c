import * as vscode from 'vscode';
import { messageOf, ZhihuError } from '../../model/error.ts';
import { t } from '../../model/language.ts';
import type { WriteLink } from '../../service/api/writing.ts';
import { parseLink } from '../../site/links.ts';
import { withoutLinks } from '../plain-text.ts';
import { activeReaderUrl } from '../reader/active.ts';
import { targetLink } from '../target.ts';

function writeLink(text: string): WriteLink {
  const link = parseLink(text);
  if (link.type === 'question' || link.type === 'answer') return { ...link, type: link.type };
  const message = t('The link is not to a question or an answer.', '这不是问题或回答的链接。');
  throw new ZhihuError('INVALID_URL', message);
}

function objectionTo(text: string): string | undefined {
  try {
    writeLink(text);
    return undefined;
  } catch (error) {
    return withoutLinks(messageOf(error));
  }
}

/** The command's argument, or else the person's answer. What the reader shows is only a suggestion. */
export async function askWriteLink(target: unknown, prompt: string): Promise<WriteLink | undefined> {
  const reading = activeReaderUrl() ?? '';
  const text = await (target === undefined
    ? vscode.window.showInputBox({
        prompt,
        value: objectionTo(reading) ? '' : reading,
        placeHolder: 'https://www.zhihu.com/question/…',
        ignoreFocusOut: true,
        validateInput: (typed) => (typed ? objectionTo(typed) : undefined),
      })
    : targetLink(target, prompt));
  return text ? writeLink(text) : undefined;
}
