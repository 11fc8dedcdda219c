import type { ComponentProps } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../src/model/language.ts';
import { ErrorState } from '../shared/notices.tsx';
import { send } from './state.ts';

/** Says that something is loading and, when the pace holds it back, for how long. */
export function Waiting({ waitingUntil }: { waitingUntil: number | null }) {
  const [, setTick] = useState(0);
  const seconds = Math.ceil(((waitingUntil ?? 0) - Date.now()) / 1000);
  useEffect(() => {
    if (seconds <= 0) return;
    const timer = setTimeout(() => setTick(Date.now()), 1000);
    return () => clearTimeout(timer);
  });
  return (
    <span class="quiet" role="status">
      {seconds > 0
        ? t('Waiting, to keep to a person’s pace', '为保持正常的访问节奏，正在等待')
        : t('Loading…', '加载中…')}
      {seconds > 0 && <span aria-hidden="true">{t(`: ${seconds} s`, `：${seconds} 秒`)}</span>}
    </span>
  );
}

export const Loading = ({ waitingUntil, lines }: { waitingUntil: number | null; lines: number }) => (
  <div class="loading">
    <Waiting waitingUntil={waitingUntil} />
    {Array.from({ length: lines }, () => (
      <div class="skeleton" />
    ))}
  </div>
);

type FailedProps = Omit<ComponentProps<typeof ErrorState>, 'onAction' | 'onRetry'> & { loadKey: string };

export const Failed = ({ loadKey: key, ...props }: FailedProps) => (
  <ErrorState
    {...props}
    onAction={() => send({ type: 'remedy', key })}
    onRetry={() => send({ type: 'load', key })}
  />
);
