import type { variables } from '../../store/settings.ts';

const setting = (schema: object, en: string, zh: string) => ({ schema, en, zh });
const text = { type: 'string', default: '' };
const whole = (usual: number, minimum: number) => ({ type: 'integer', default: usual, minimum });

export const machineSettings: Record<keyof typeof variables, ReturnType<typeof setting>> = {
  home: setting(
    text,
    'The folder that holds the login, the library and backups. The default is `~/.zhihu-mcp`.',
    '保存登录状态、本地库和备份的文件夹，默认为 `~/.zhihu-mcp`。',
  ),
  profileDir: setting(
    text,
    "The browser's profile, which holds the login. The default is `browser-profile` in `#zhihu.home#`.",
    '保存登录状态的浏览器配置文件夹，默认为 `#zhihu.home#` 下的 `browser-profile`。',
  ),
  browserPath: setting(
    text,
    'A Chrome, Edge or Chromium executable. It wins over `#zhihu.browserChannel#`.',
    'Chrome、Edge 或 Chromium 的可执行文件，优先于 `#zhihu.browserChannel#`。',
  ),
  browserChannel: setting(
    text,
    'The browser to try first, such as `chrome`, `msedge` or `chromium`.',
    '优先尝试的浏览器，如 `chrome`、`msedge` 或 `chromium`。',
  ),
  headful: setting(
    { type: ['boolean', 'null'], enum: [null, true, false], default: null },
    'Whether the browser has a window. With `null`, it has none until Zhihu refuses that.',
    '浏览器是否带窗口运行。为 `null` 时不带窗口，被知乎拒绝后再改用窗口。',
  ),
  minIntervalMs: setting(
    whole(1500, 0),
    'The least time between two requests, in milliseconds. A lower value puts the account at risk.',
    '两次请求的最小间隔（毫秒）。调低会增加账号被限制的风险。',
  ),
  maxPerMinute: setting(
    whole(20, 1),
    'The most requests in a minute. A higher value puts the account at risk.',
    '每分钟的请求上限。调高会增加账号被限制的风险。',
  ),
  writeMinIntervalMs: setting(
    whole(60_000, 0),
    'The least time between two writes, in milliseconds.',
    '两次写入的最小间隔（毫秒）。',
  ),
  writeMaxPerHour: setting(whole(3, 0), 'The most writes in an hour.', '每小时的写入上限。'),
  loginTimeoutMs: setting(
    whole(180_000, 1),
    'How long sign-in waits for a scan, in milliseconds.',
    '登录时等待扫码的时间（毫秒）。',
  ),
  navTimeoutMs: setting(
    whole(30_000, 1),
    'How long one request may take, in milliseconds.',
    '单次请求的超时时间（毫秒）。',
  ),
  library: setting(
    { type: 'boolean', default: true },
    'Keep what you read on disk, to search it and to read it offline.',
    '把读过的内容保存在本地，以便搜索和离线阅读。',
  ),
  openBaseUrl: setting(
    { type: 'string', default: 'https://developer.zhihu.com' },
    "The open platform's address. The Access Secret is sent to it.",
    '开放平台的地址。Access Secret 会发送到该地址。',
  ),
};
