import { useEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../../src/model/language.ts';
import { Button, Tabs } from '../shared/controls.tsx';
import { Notice } from '../shared/notices.tsx';
import { Failed, Loading, Waiting } from './loading.tsx';
import {
  type Card,
  type Choice,
  type Frame,
  type Head,
  type List,
  listKey,
  repliesKey,
  type Tab,
} from './messages.ts';
import { Byline, Facts } from './people.tsx';
import { type Lists, send } from './state.ts';
import { ThreadRow } from './thread.tsx';
import './listing.css';

const tabNames: Record<Tab, string> = {
  comments: t('Comments', '评论'),
  answers: t('Answers', '回答'),
  posts: t('Articles', '文章'),
  pins: t('Pins', '想法'),
  collections: t('Collections', '收藏夹'),
  following: t('Following', '关注的人'),
  items: t('Contents', '内容'),
};

function orderNames(head: Head, tab: Tab): Record<Choice['order'], string> | undefined {
  if (tab === 'comments') return { score: t('Hot', '最热'), newest: t('Newest', '最新') };
  if (head.kind === 'question') return { score: t('By votes', '按赞同'), newest: t('By time', '按时间') };
}

const CardRow = ({ card: { url, title, author, excerpt, facts } }: { card: Card }) => (
  <article class="entry">
    <a href={url}>
      {title ? <h3>{title}</h3> : author && <Byline person={{ ...author, url: null }} />}
      {excerpt && <p class="excerpt">{excerpt}</p>}
      <Facts facts={title && author ? [author.name, ...facts] : facts} />
    </a>
  </article>
);

interface EndProps {
  loadKey: string;
  list: List;
  frame: Frame;
}

/** Asks for a list's first page once the person has scrolled near it. */
function LoadWhenNear({ loadKey: key }: { loadKey: string }) {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && send({ type: 'load', key }),
      { root: document, rootMargin: '50% 0px' },
    );
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, [key]);
  return <div ref={place} />;
}

const emptyTexts: Partial<Record<Tab, string>> = {
  comments: t('No comments yet.', '还没有评论。'),
  answers: t('No answers yet.', '还没有回答。'),
};

/** What stands below the rows: the next step, or why there is none. */
function ListEnd({ loadKey, list: { rows, busy, started, hasMore, problem, notice }, frame }: EndProps) {
  const comments = frame.choice.tab === 'comments';
  if (problem) return <Failed loadKey={loadKey} problem={problem} />;
  if (busy && rows.length === 0) return <Loading waitingUntil={frame.waitingUntil} lines={3} />;
  if (notice && !hasMore) return null;
  const empty = emptyTexts[frame.choice.tab] ?? t('Nothing here yet.', '还没有内容。');
  const load = comments ? t('Load Comments', '加载评论') : t('Load', '加载');
  return (
    <div class="list-end">
      {hasMore ? (
        <Button onClick={() => send({ type: 'load', key: loadKey })}>
          {rows.length > 0 ? t('Load More', '加载更多') : load}
        </Button>
      ) : (
        <span class="quiet">{rows.length > 0 ? t('That is all.', '没有更多了。') : empty}</span>
      )}
      {hasMore && !started && rows.length === 0 && !frame.problem && <LoadWhenNear loadKey={loadKey} />}
      {busy && <Waiting waitingUntil={frame.waitingUntil} />}
    </div>
  );
}

/** The tabs below the head, and the chosen one's rows. */
export function Listing({ frame, head, lists }: { frame: Frame; head: Head; lists: Lists }) {
  const { choice, waitingUntil } = frame;
  const key = listKey(choice);
  const list = lists[key];
  const orders = orderNames(head, choice.tab);
  const choose = (change: Partial<Choice>) => send({ type: 'choose', choice: { ...choice, ...change } });
  const tabs = head.tabs.map(({ id, count }) => ({
    id,
    label: (
      <>
        {tabNames[id]} <span class="count">{count}</span>
      </>
    ),
  }));
  const rows = useMemo(
    () =>
      list?.rows.map((row) =>
        row.kind === 'card' ? (
          <CardRow key={row.url} card={row} />
        ) : (
          <ThreadRow
            key={row.id}
            thread={row}
            loaded={lists[repliesKey(row.id)]}
            waitingUntil={waitingUntil}
          />
        ),
      ),
    [list, lists, waitingUntil],
  );

  return (
    <section class="listing" aria-label={tabNames[choice.tab]}>
      <div class="listing-bar">
        <Tabs
          label={t('Lists', '列表')}
          tabs={tabs}
          selected={choice.tab}
          onSelect={(tab) => choose({ tab, order: 'score' })}
        />
        {orders && (
          <Tabs
            small
            label={t('Order', '排序')}
            tabs={[
              { id: 'score', label: orders.score },
              { id: 'newest', label: orders.newest },
            ]}
            selected={choice.order}
            onSelect={(order) => choose({ order })}
          />
        )}
      </div>
      <div key={key} class="rows" role="tabpanel" aria-label={tabNames[choice.tab]} aria-busy={list?.busy}>
        {rows}
      </div>
      {list?.notice && <Notice>{list.notice}</Notice>}
      {list && <ListEnd loadKey={key} list={list} frame={frame} />}
    </section>
  );
}
