import { useState } from 'preact/hooks';
import { t } from '../../src/model/language.ts';
import { Button, Icon, Tabs, TextButton } from '../shared/controls.tsx';
import { Notice } from '../shared/notices.tsx';
import { RichText } from '../shared/rich-text.tsx';
import type { Changes, Row, Side } from './messages.ts';
import { act, send } from './send.ts';
import './changes.css';

const sideName = (side: Side) =>
  side === 'answer' ? t('Published on Zhihu', '知乎上已发布') : t('Draft on Zhihu', '知乎上的草稿');

const Cell = ({ side, html }: { side: 'before' | 'after'; html: string }) => (
  <div class={`${side} ${html ? 'filled' : ''}`}>
    <RichText html={html} />
  </div>
);

const Pair = ({ row }: { row: Row }) => (
  <div class={`row ${row.kind}`}>
    <Cell side="before" html={row.before} />
    <Cell side="after" html={row.after} />
  </div>
);

function Folded({ rows }: { rows: Row[] }) {
  const [open, setOpen] = useState(false);
  if (open || rows.length === 1) return rows.map((row, index) => <Pair key={index} row={row} />);
  return (
    <div class="fold">
      <TextButton icon="ellipsis" onClick={() => setOpen(true)}>
        {t(`${rows.length} unchanged blocks`, `${rows.length} 段未改动`)}
      </TextButton>
    </div>
  );
}

/** Each change and its neighbours stand alone; the rest is folded. Keys follow Zhihu's side, which typing leaves alone. */
function groupsOf(rows: Row[]) {
  const groups: { key: string; rows: Row[]; folded: boolean }[] = [];
  const seen = new Map<string, number>();
  for (const [index, row] of rows.entries()) {
    const folded = rows.slice(Math.max(0, index - 1), index + 2).every(({ kind }) => kind === 'same');
    const count = (seen.get(row.before) ?? 0) + 1;
    seen.set(row.before, count);
    const last = groups.at(-1);
    if (folded && last?.folded) last.rows.push(row);
    else groups.push({ key: `${count} ${row.before}`, rows: [row], folded });
  }
  return groups;
}

const Heads = ({ changes: { sides, against } }: { changes: Changes }) => (
  <div class="row heads">
    {against && sides.length > 1 ? (
      <Tabs
        small
        label={t('Compare with', '对比对象')}
        tabs={sides.map((id) => ({ id, label: sideName(id) }))}
        selected={against}
        onSelect={(side) => send({ type: 'against', side })}
      />
    ) : (
      <div>{against ? sideName(against) : t('Nothing on Zhihu yet', '知乎上还没有内容')}</div>
    )}
    <div>{t('This file', '本文件')}</div>
  </div>
);

export const ChangesView = ({ changes }: { changes: Changes }) => (
  <section class="changes">
    {changes.lost.length > 0 && (
      <Notice icon="warning">
        <div class="lost">
          {t("Replacing Zhihu's text would lose:", '替换知乎上的内容将丢失：')}
          <ul>
            {changes.lost.map((loss, index) => (
              <li key={index}>{loss}</li>
            ))}
          </ul>
        </div>
      </Notice>
    )}
    <Heads changes={changes} />
    {changes.changed ? (
      groupsOf(changes.rows).map(({ key, rows }) => <Folded key={key} rows={rows} />)
    ) : (
      <p class="empty">
        <Icon name="check" /> {t('No changes', '没有改动')}
      </p>
    )}
  </section>
);

export const Unread = ({ busy }: { busy: boolean }) => (
  <div class="empty">
    <p>{t("Zhihu's text has not been read yet.", '尚未读取知乎上的内容。')}</p>
    <Button onClick={act('refresh')} disabled={busy}>
      {t('Read It Now', '立即读取')}
    </Button>
  </div>
);
