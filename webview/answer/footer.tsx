import { useEffect, useState } from 'preact/hooks';
import { disclaimerNames, disclaimers } from '../../src/model/disclaimer.ts';
import { say, t } from '../../src/model/language.ts';
import { Button, Icon, IconButton, TextButton } from '../shared/controls.tsx';
import type { Banner, Frame, Quota } from './messages.ts';
import { act, send } from './send.ts';

export type Allowance = Quota & { nextAt: number };

const toneIcons = { done: 'check', info: 'info', warning: 'warning' } as const;

function useSecondsUntil(time = 0): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (time <= Date.now()) return;
    const timer = setInterval(() => {
      tick(Date.now());
      if (Date.now() < time) return;
      clearInterval(timer);
      send({ type: 'waitOver' });
    }, 500);
    return () => clearInterval(timer);
  }, [time]);
  return Math.max(0, Math.ceil((time - Date.now()) / 1000));
}

function quotaText({ left, perHour }: Quota, seconds: number): string {
  if (perHour === 0) return t('Writing is turned off in the settings', '设置中已关闭写入');
  const writes = t(`${left} of ${perHour} writes left this hour`, `本小时还可写入 ${left}/${perHour} 次`);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return seconds > 0 ? t(`${writes}, next in ${clock}`, `${writes}，${clock} 后可再写`) : writes;
}

const BannerView = ({ banner, closable }: { banner: Banner; closable?: boolean }) => (
  <div class={`banner ${banner.tone}`} role={banner.tone === 'warning' ? 'alert' : 'status'}>
    <Icon name={toneIcons[banner.tone]} />
    <div class="banner-text">
      <strong>{banner.title}</strong>
      <div class="banner-lines">
        {banner.lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      <div class="buttons">
        {banner.actions.map(({ action, label }) => (
          <TextButton key={action} onClick={act(action)}>
            {label}
          </TextButton>
        ))}
      </div>
    </div>
    {closable && <IconButton icon="close" label={t('Dismiss', '关闭')} onClick={act('dismiss')} />}
  </div>
);

function Status({ frame: { busy, fault, banner } }: { frame: Frame }) {
  if (busy)
    return (
      <div class="banner busy" role="status">
        <span class="banner-text">{busy}</span>
        <TextButton onClick={act('cancel')}>{t('Cancel', '取消')}</TextButton>
      </div>
    );
  const title = t('This file cannot be sent', '无法发送此文件');
  if (fault) return <BannerView banner={{ tone: 'warning', title, lines: [fault], actions: [] }} />;
  return banner ? <BannerView banner={banner} closable /> : null;
}

const DisclaimerChoice = ({ frame, disabled }: { frame: Frame; disabled: boolean }) => (
  <select
    aria-label={t('Disclaimer', '创作声明')}
    title={t('Disclaimer', '创作声明')}
    value={frame.disclaimer ?? ''}
    disabled={disabled}
    onChange={({ currentTarget: { value } }) =>
      send({ type: 'disclaimer', disclaimer: disclaimers.find((each) => each === value) })
    }
  >
    <option value="">{t('Disclaimer: unchanged', '创作声明：不变')}</option>
    {disclaimers.map((value) => (
      <option key={value} value={value}>
        {say(disclaimerNames[value])}
      </option>
    ))}
  </select>
);

export function Footer({ frame, allowance }: { frame: Frame; allowance?: Allowance }) {
  const seconds = useSecondsUntil(allowance?.nextAt);
  const locked = Boolean(frame.busy ?? frame.fault);
  const cannotWrite = locked || seconds > 0 || allowance?.left === 0;
  const chars = frame.chars.toLocaleString('en');
  return (
    <footer>
      <Status frame={frame} />
      <div class="facts">
        <span class="length">
          {t(`${chars} ${frame.chars === 1 ? 'character' : 'characters'}`, `${chars} 字`)}
        </span>
        {frame.warnings > 0 && (
          <TextButton icon="warning" onClick={act('showProblems')}>
            {t(
              `${frame.warnings} ${frame.warnings === 1 ? 'warning' : 'warnings'}`,
              `${frame.warnings} 条警告`,
            )}
          </TextButton>
        )}
        {allowance && <span class="quota">{quotaText(allowance, seconds)}</span>}
      </div>
      <div class="controls">
        <DisclaimerChoice frame={frame} disabled={locked} />
        <div class="buttons">
          <Button onClick={act('saveDraft')} disabled={cannotWrite}>
            {t('Save Draft', '保存草稿')}
          </Button>
          <Button primary onClick={act('publish')} disabled={cannotWrite}>
            {frame.isEdit ? t('Submit Changes', '提交修改') : t('Publish', '发布回答')}
          </Button>
        </div>
      </div>
    </footer>
  );
}
