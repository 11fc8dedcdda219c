import '../shared/base.css';
import { render } from 'preact';
import { t } from '../../src/model/language.ts';
import { listen, post } from '../shared/host.ts';
import { ErrorState } from '../shared/notices.tsx';
import { toPageSchema } from './messages.ts';

/** The editor hands the focus to a new page a moment after it has loaded. */
const FOCUS_WAIT_MS = 1000;

const focused = () =>
  new Promise((resolve) => {
    addEventListener('focus', resolve, { once: true });
    setTimeout(resolve, document.hasFocus() ? 0 : FOCUS_WAIT_MS);
  });

/** With no plain text beside the HTML, Zhihu's editor does not hold the paste back as Markdown. */
async function copy(html: string) {
  try {
    await focused();
    await navigator.clipboard.write([
      new ClipboardItem({ 'text/html': new Blob([html], { type: 'text/html' }) }),
    ]);
    post({ type: 'copied' });
  } catch (error) {
    const problem = {
      title: t('Nothing was copied', '未能复制'),
      advice: t('The clipboard may need a click on this page.', '可能需要在此页面点击后才能写入剪贴板。'),
      detail: String(error),
    };
    const again = () => void copy(html);
    render(<ErrorState whole problem={problem} onAction={again} onRetry={again} />, document.body);
  }
}

listen(toPageSchema, ({ html }) => void copy(html));
