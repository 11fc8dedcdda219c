import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../src/model/language.ts';
import { TextButton } from '../shared/controls.tsx';
import { Notice } from '../shared/notices.tsx';
import { RichText } from '../shared/rich-text.tsx';
import { scrollUntil } from '../shared/scroll.ts';
import { Failed, Waiting } from './loading.tsx';
import { type List, type Remark, repliesKey, type Thread } from './messages.ts';
import { Avatar, Facts, Name } from './people.tsx';
import { send } from './state.ts';

const Comment = ({ remark, children }: { remark: Remark; children?: ComponentChildren }) => (
  <article class="comment" data-speaker={remark.author.name}>
    <Avatar person={remark.author} />
    <div>
      <div class="speakers">
        <Name person={remark.author} /> {remark.byAuthor && <span class="badge">{t('Author', '作者')}</span>}
        {remark.replyTo && (
          <>
            <span class="quiet" role="img" aria-label={t('replying to', '回复')}>
              {' → '}
            </span>
            <Name person={remark.replyTo} />
          </>
        )}
      </div>
      <RichText html={remark.html} />
      <Facts facts={remark.facts} />
      {children}
    </div>
  </article>
);

interface Props {
  thread: Thread;
  /** The replies that were asked for, as opposed to those that came with the comment. */
  loaded?: List;
  waitingUntil: number | null;
}

function Replies({ thread, loaded, waitingUntil }: Props) {
  const [folded, setFolded] = useState(false);
  const controls = useRef<HTMLDivElement>(null);
  const topBeforeFolding = useRef(0);
  function fold() {
    topBeforeFolding.current = controls.current?.getBoundingClientRect().top ?? 0;
    controls.current?.querySelector('button')?.focus({ preventScroll: true });
    setFolded(true);
  }
  // The buttons are below the replies, so folding would pull later comments past the viewport.
  useLayoutEffect(() => {
    if (folded && controls.current) scrollUntil(controls.current, topBeforeFolding.current);
  }, [folded]);
  const key = repliesKey(thread.id);
  const fetched = loaded?.rows.filter((row) => row.kind === 'thread') ?? [];
  const replies = fetched.length > 0 ? fetched : thread.replies;
  const hasMore = loaded?.hasMore !== false && (fetched.length > 0 || thread.replyCount > replies.length);
  const total = Math.max(thread.replyCount, replies.length);
  const showAll = t(`Show ${total} ${total === 1 ? 'reply' : 'replies'}`, `展开 ${total} 条回复`);
  const showMore = replies.length > 0 ? t('Show more replies', '展开更多回复') : showAll;

  return (
    <div class="replies">
      {!folded && replies.map((reply) => <Comment key={reply.id} remark={reply} />)}
      {loaded?.notice && <Notice>{loaded.notice}</Notice>}
      {loaded?.problem && <Failed loadKey={key} problem={loaded.problem} />}
      <div ref={controls} class="reply-controls">
        {/* One button throughout, so that it keeps the keyboard's focus. */}
        {(hasMore || fetched.length > 0) && (
          <TextButton
            icon={folded || hasMore ? 'chevronDown' : 'chevronUp'}
            onClick={() => (folded ? setFolded(false) : hasMore ? send({ type: 'load', key }) : fold())}
          >
            {folded ? showAll : hasMore ? showMore : t('Hide replies', '收起回复')}
          </TextButton>
        )}
        {hasMore && !folded && fetched.length > 0 && (
          <TextButton icon="chevronUp" onClick={fold}>
            {t('Hide replies', '收起回复')}
          </TextButton>
        )}
        {loaded?.busy && <Waiting waitingUntil={waitingUntil} />}
      </div>
    </div>
  );
}

/** A comment with its replies. Among thousands, only one that has changed is rendered again. */
export function ThreadRow(props: Props) {
  const { thread, loaded, waitingUntil } = props;
  return useMemo(
    () => (
      <Comment remark={thread}>
        {(thread.replyCount > 0 || thread.replies.length > 0) && <Replies {...props} />}
      </Comment>
    ),
    [thread, loaded, loaded?.busy && waitingUntil],
  );
}
