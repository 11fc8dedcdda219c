import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../src/model/language.ts';
import { Button } from '../shared/controls.tsx';
import { useCommand } from './commands.ts';
import { Article } from './article.tsx';
import { FindBar } from './find-bar.tsx';
import { Listing } from './listing.tsx';
import { Failed, Loading } from './loading.tsx';
import { type Frame, type Head, HEAD_KEY } from './messages.ts';
import { Outline } from './outline.tsx';
import { act, type Lists } from './state.ts';
import { Toolbar } from './toolbar.tsx';
import { Zoom } from './zoom.tsx';
import './reader.css';

export function Reader({ frame, head, lists }: { frame: Frame; head?: Head; lists: Lists }) {
  const [outlined, setOutlined] = useState(false);
  useCommand('outline', () => setOutlined(!outlined));
  const main = useRef<HTMLElement>(null);
  // A followed link takes the focus with it. Give it to the new page, which a screen reader then names.
  useEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  }, [frame.visit, head === undefined]);
  // What the editor's context menu needs to choose its entries, and passes to the chosen command.
  const menuContext = { url: frame.url, zhihuKind: head?.kind, zhihuMine: frame.mine };

  return (
    <div class="reader" data-vscode-context={JSON.stringify(menuContext)}>
      <Toolbar frame={frame} head={head} outlined={outlined}>
        <FindBar />
        {outlined && <Outline head={head} onClose={() => setOutlined(false)} />}
      </Toolbar>
      <main key={frame.visit} ref={main} tabIndex={-1} aria-label={head?.title ?? head?.author?.name}>
        {head ? (
          <>
            <Article frame={frame} head={head} />
            {head.tabs.length > 0 && <Listing frame={frame} head={head} lists={lists} />}
          </>
        ) : frame.problem ? (
          <Failed whole loadKey={HEAD_KEY} problem={frame.problem}>
            <Button onClick={act('openOnZhihu')}>{t('Open on Zhihu', '在知乎打开')}</Button>
          </Failed>
        ) : (
          <Loading waitingUntil={frame.waitingUntil} lines={7} />
        )}
      </main>
      <Zoom key={`zoom ${frame.visit}`} />
    </div>
  );
}
