import '../shared/base.css';
import { render } from 'preact';
import { listen, saveState } from '../shared/host.ts';
import { interceptLinks } from '../shared/links.ts';
import type { Allowance } from './footer.tsx';
import { toPageSchema, type ToPage } from './messages.ts';
import { Page } from './page.tsx';
import { follow, keepInView, setLines } from './scroll-sync.ts';
import { send } from './send.ts';

type Shown = Extract<ToPage, { type: 'show' }>;

const root = document.getElementById('root') ?? document.body;
let latest: Shown | undefined;
let painted: Shown | undefined;
let allowance: Allowance | undefined;
let editorLine = 1;
let scheduled = false;

function paint() {
  scheduled = false;
  if (!latest) return;
  const { frame, body, caret } = latest;
  const isNewFile = frame.file !== painted?.frame.file;
  if (isNewFile) saveState({ file: frame.file });
  document.documentElement.style.setProperty('--reading-size', `${frame.fontSize}px`);
  render(<Page frame={frame} body={body} allowance={allowance} />, root);
  setLines(body.type === 'preview' ? body.lines : []);
  if (isNewFile || frame.tab !== painted?.frame.tab) follow(editorLine);
  else if (caret !== undefined && latest !== painted) keepInView(caret);
  painted = latest;
}

interceptLinks((href) => send({ type: 'link', href }));

listen(toPageSchema, (message) => {
  if (message.type === 'scroll') {
    editorLine = message.line;
    if (painted?.body.type === 'preview') follow(editorLine);
    return;
  }
  if (message.type === 'show') latest = message;
  else allowance = { ...message.quota, nextAt: Date.now() + message.quota.waitMs };
  // Of the messages that arrive within one frame, only the last is drawn.
  if (!scheduled) requestAnimationFrame(paint);
  scheduled = true;
});
