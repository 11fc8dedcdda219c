import type { ErrorCode, Failure } from './error.ts';
import { t } from './language.ts';

/** A failure in words for a person in the editor. Its `message` names the exact cause, in English. */
interface FailureText {
  title: string;
  advice: string;
  action?: { label: string; command: string };
}

const signIn = () => ({ label: t('Sign In', '登录'), command: 'zhihu.signIn' });
const diagnose = () => ({ label: t('Run Diagnostics', '运行诊断'), command: 'zhihu.runDiagnostics' });
const setSecret = () => ({
  label: t('Set Access Secret', '设置 Access Secret'),
  command: 'zhihu.setAccessSecret',
});
const nothingChanged = () => t('Nothing was changed.', '没有做任何修改。');

function whenToRetry(ms: number | undefined): string {
  if (ms === undefined) return t('Wait a little, then try again.', '请稍后再试。');
  const [seconds, minutes] = [Math.max(1, Math.ceil(ms / 1000)), Math.ceil(ms / 60_000)];
  return seconds < 120
    ? t(`Try again in ${seconds} s.`, `请在 ${seconds} 秒后重试。`)
    : t(`Try again in ${minutes} minutes.`, `请在 ${minutes} 分钟后重试。`);
}

const texts: Record<ErrorCode, (failure: Failure) => FailureText> = {
  NOT_LOGGED_IN: () => ({
    title: t('You are not signed in to Zhihu', '尚未登录知乎'),
    advice: t('Scan a QR code with the Zhihu app to sign in.', '用知乎 App 扫码即可登录。'),
    action: signIn(),
  }),
  ANTI_CRAWLER: () => ({
    title: t('Zhihu wants to see a person', '知乎需要验证'),
    advice: t(
      'Open the browser window and do what Zhihu asks there.',
      '请打开浏览器窗口，按知乎的提示操作。',
    ),
    action: { label: t('Show Browser Window', '显示浏览器窗口'), command: 'zhihu.showBrowser' },
  }),
  NOT_FOUND: () => ({
    title: t('Not found on Zhihu', '知乎上找不到该内容'),
    advice: t('Check the link. The item may have been deleted.', '请检查链接，内容可能已被删除。'),
  }),
  RATE_LIMITED: ({ retry_after_ms }) => ({
    title: t('Too many requests for now', '请求过于频繁'),
    advice: whenToRetry(retry_after_ms),
  }),
  INVALID_URL: () => ({
    title: t('That link cannot be used', '无法使用这个链接'),
    advice: t('Check it, or use another link.', '请检查链接，或换一个链接。'),
  }),
  INVALID_PARAM: () => ({
    title: t('A value is not valid', '输入有误'),
    advice: t('Correct it and try again.', '请更正后重试。'),
  }),
  PARSE_ERROR: () => ({
    title: t("Zhihu's reply could not be understood", '无法解析知乎的响应'),
    advice: t(
      'Zhihu may have changed. Live diagnostics make a report that you can send.',
      '知乎可能已改版。在线诊断可生成用于反馈的报告。',
    ),
    action: diagnose(),
  }),
  BROWSER_ERROR: () => ({
    title: t('The browser did not work', '浏览器无法运行'),
    advice: t('Diagnostics check the set-up.', '可运行诊断检查配置。'),
    action: diagnose(),
  }),
  LOGIN_TIMEOUT: () => ({
    title: t('Sign-in was not finished', '登录未完成'),
    advice: t('Start again, and scan the code with the Zhihu app.', '请重新开始，并用知乎 App 扫码。'),
    action: signIn(),
  }),
  NETWORK_ERROR: () => ({
    title: t('Zhihu could not be reached', '无法连接知乎'),
    advice: t('Check the connection and proxy, then try again.', '请检查网络和代理后重试。'),
  }),
  SERVICE_ERROR: () => ({
    title: t('Something went wrong', '出错了'),
    advice: t('Try again later.', '请稍后重试。'),
    action: { label: t('Show Log', '显示日志'), command: 'zhihu.showLog' },
  }),
  CANCELLED: () => ({
    title: t('Cancelled', '已取消'),
    advice: t('Try again if you still want it.', '如仍需要，请重试。'),
  }),
  DRAFT_EXISTS: () => ({
    title: t('Zhihu holds a different draft', '知乎上已有另一份草稿'),
    advice: nothingChanged(),
  }),
  ALREADY_ANSWERED: () => ({
    title: t('You have already answered this question', '你已回答过这个问题'),
    advice: t('Edit that answer instead.', '请改为编辑已有的回答。'),
  }),
  NOT_OWNER: () => ({
    title: t('This answer is not yours', '这不是你的回答'),
    advice: t('Check the link and the signed-in account.', '请检查链接和当前登录的账号。'),
  }),
  CONFLICT: () => ({
    title: t('The text on Zhihu has changed meanwhile', '知乎上的内容已有变动'),
    advice: nothingChanged(),
  }),
  WRITE_UNVERIFIED: () => ({
    title: t('What Zhihu stored could not be confirmed', '无法确认知乎保存的内容'),
    advice: t('Check the answer on Zhihu before writing again.', '再次提交前，请先到知乎上检查该回答。'),
  }),
  NO_SECRET: () => ({
    title: t('An Access Secret is needed', '需要 Access Secret'),
    advice: t('Get one at developer.zhihu.com.', '请到 developer.zhihu.com 获取。'),
    action: setSecret(),
  }),
  BAD_SECRET: () => ({
    title: t('The Access Secret was refused', 'Access Secret 被拒绝'),
    advice: t(
      'Check it at developer.zhihu.com, and check the system clock.',
      '请到 developer.zhihu.com 核对，并检查系统时间。',
    ),
    action: setSecret(),
  }),
  QUOTA_EXCEEDED: () => ({
    title: t("The open platform's quota is used up", '开放平台的额度已用完'),
    advice: t('Wait until the daily quota renews.', '请等待每日额度重置。'),
  }),
};

const noBrowser = (): FailureText => ({
  title: t('No browser was found', '未找到浏览器'),
  advice: t('Zhihu is read through Chrome, Edge or Chromium.', '阅读知乎需要 Chrome、Edge 或 Chromium。'),
  action: { label: t('Install Browser', '安装浏览器'), command: 'zhihu.installBrowser' },
});

export const failureText = (failure: Failure): FailureText =>
  failure.action === 'install_browser' ? noBrowser() : texts[failure.error](failure);
