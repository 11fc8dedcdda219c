import { t } from '../../model/language.ts';
import type { Status } from '../../model/status.ts';
import { withoutIcons } from '../plain-text.ts';

interface StatusText {
  icon: string;
  label: string;
  tooltip: string;
  command: string;
  /** The label holds a countdown, or ends at a known time. */
  ticking?: true;
  warning?: true;
}

function countdown(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The one thing most worth saying: a hold, else a wait, else the account. */
export function statusText({ login, account, waiting_until, hold }: Status, now: number): StatusText {
  if (hold && hold.until > now) {
    const left = countdown(hold.until - now);
    return hold.reason === 'throttled'
      ? {
          icon: 'debug-pause',
          label: t(`Zhihu: paused ${left}`, `知乎：暂停 ${left}`),
          tooltip: t(
            'Zhihu asked for fewer requests, so none is sent for now.',
            '知乎要求降低频率，暂时不发送请求。',
          ),
          command: 'zhihu.accountMenu',
          ticking: true,
          warning: true,
        }
      : {
          icon: 'shield',
          label: t('Zhihu: check needed', '知乎：需要验证'),
          tooltip: t(
            'Requests have stopped. Click to open the browser window and do what Zhihu asks.',
            '请求已暂停。点击打开浏览器窗口，按知乎的提示操作。',
          ),
          command: 'zhihu.showBrowser',
          ticking: true,
          warning: true,
        };
  }
  if (waiting_until !== null && waiting_until > now) {
    const left = countdown(waiting_until - now);
    return {
      icon: 'watch',
      label: t(`Zhihu: waiting ${left}`, `知乎：等待 ${left}`),
      tooltip: t(
        "Requests keep to a person's pace, to protect the account.",
        '为保护账号，请求按正常人的节奏发送。',
      ),
      command: 'zhihu.accountMenu',
      ticking: true,
    };
  }
  if (login === 'signed_out') {
    return {
      icon: 'sign-in',
      label: t('Zhihu: Sign In', '登录知乎'),
      tooltip: t('Sign in to Zhihu with a QR code', '扫码登录知乎'),
      command: 'zhihu.signIn',
    };
  }
  const name = account?.name && withoutIcons(account.name);
  return {
    icon: 'account',
    label: name || t('Zhihu', '知乎'),
    tooltip: name ? t(`Signed in to Zhihu as ${name}`, `已登录知乎：${name}`) : t('Zhihu', '知乎'),
    command: 'zhihu.accountMenu',
  };
}
