import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import type { Link } from '../../model/link.ts';
import { withoutLinks } from '../plain-text.ts';

/** More than any share text, and little enough to search at once. */
const MAX_SEARCHED_CHARS = 10_000;

async function suggest(box: vscode.InputBox, selected: string) {
  const [{ findLink }, { pageUrl }] = await Promise.all([
    import('../../site/links.ts'),
    import('../../model/link.ts'),
  ]);
  const linkIn = (text: string) => findLink(text.slice(0, MAX_SEARCHED_CHARS));
  const link = linkIn(selected) ?? linkIn(await vscode.env.clipboard.readText());
  if (!link || box.value) return;
  box.value = pageUrl(link);
  box.valueSelection = [0, box.value.length];
}

/** Shows the box at once, and fills it later: reading the clipboard can be slow, or wait for a permission. */
export function askLink(): Promise<Link | undefined> {
  const editor = vscode.window.activeTextEditor;
  const box = vscode.window.createInputBox();
  box.title = t('Open a Zhihu link', '打开知乎链接');
  box.prompt = t(
    'An answer, article, pin, question, member, collection or column. Share text works too.',
    '回答、文章、想法、问题、用户、收藏夹或专栏的链接，也可以粘贴分享文字。',
  );
  box.placeholder = 'https://www.zhihu.com/question/…/answer/…';
  box.ignoreFocusOut = true;
  box.show();
  // Without a suggestion, the box is simply empty.
  suggest(box, editor?.document.getText(editor.selection) ?? '').catch(() => undefined);

  return new Promise((resolve) => {
    box.onDidChangeValue(() => (box.validationMessage = undefined));
    box.onDidAccept(async () => {
      const [{ parseLink }, { messageOf }] = await Promise.all([
        import('../../site/links.ts'),
        import('../../model/error.ts'),
      ]);
      try {
        resolve(parseLink(box.value));
        box.hide();
      } catch (error) {
        const zh = '请输入一个知乎链接：回答、文章、想法、问题、用户、收藏夹或专栏。';
        box.validationMessage = withoutLinks(t(messageOf(error), zh));
      }
    });
    box.onDidHide(() => {
      resolve(undefined);
      box.dispose();
    });
  });
}
