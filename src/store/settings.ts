import { homedir } from 'node:os';
import path from 'node:path';
import * as z from 'zod';
import { ZhihuError } from '../model/error.ts';

/** Each setting's environment variable. In VS Code the setting is `zhihu.<key>`. */
export const variables = {
  home: 'ZHIHU_MCP_HOME',
  profileDir: 'ZHIHU_MCP_PROFILE_DIR',
  browserPath: 'ZHIHU_MCP_BROWSER_PATH',
  browserChannel: 'ZHIHU_MCP_BROWSER_CHANNEL',
  headful: 'ZHIHU_MCP_HEADFUL',
  minIntervalMs: 'ZHIHU_MCP_MIN_INTERVAL_MS',
  maxPerMinute: 'ZHIHU_MCP_MAX_PER_MINUTE',
  writeMinIntervalMs: 'ZHIHU_MCP_WRITE_MIN_INTERVAL_MS',
  writeMaxPerHour: 'ZHIHU_MCP_WRITE_MAX_PER_HOUR',
  loginTimeoutMs: 'ZHIHU_MCP_LOGIN_TIMEOUT_MS',
  navTimeoutMs: 'ZHIHU_MCP_NAV_TIMEOUT_MS',
  library: 'ZHIHU_MCP_LIBRARY',
  openBaseUrl: 'ZHIHU_OPEN_BASE_URL',
} as const;

const desktopVariables = ['DISPLAY', 'WAYLAND_DISPLAY', 'XAUTHORITY', 'XDG_RUNTIME_DIR', 'SSH_CONNECTION'];

const DAY_MS = 86_400_000;
const wholeNumber = (least: number) => z.coerce.number().int().min(least).max(DAY_MS);
const flag = z.union([z.boolean(), z.stringbool()], 'Expected 1 or 0');
// No shell expands `~` in an agent's JSON configuration or in a VS Code setting.
const filePath = z.string().transform((text) => path.resolve(text.replace(/^~(?=$|[\\/])/, () => homedir())));

export const settingsSchema = z
  .object({
    home: filePath.prefault('~/.zhihu-mcp'),
    profileDir: filePath.optional(),
    browserPath: filePath.optional(),
    browserChannel: z.string().optional(),
    /** Unset means headless until Zhihu refuses that. */
    headful: flag.optional(),
    minIntervalMs: wholeNumber(0).default(1500),
    maxPerMinute: wholeNumber(1).default(20),
    writeMinIntervalMs: wholeNumber(0).default(60_000),
    writeMaxPerHour: wholeNumber(0).default(3),
    loginTimeoutMs: wholeNumber(1).default(180_000),
    navTimeoutMs: wholeNumber(1).default(30_000),
    library: flag.default(true),
    openBaseUrl: z.url({ protocol: /^https?$/ }).default('https://developer.zhihu.com'),
    proxy: z.string().optional(),
    noProxy: z.string().optional(),
    /** The variables that say where a window would appear. The owner may have been started without them. */
    desktop: z.record(z.string(), z.string()).default({}),
  })
  .transform((settings) => ({
    ...settings,
    profileDir: settings.profileDir ?? path.join(settings.home, 'browser-profile'),
  }));

export type Settings = z.output<typeof settingsSchema>;

/** A value in `chosen` wins over its variable, and a blank one counts as unset. */
export function readSettings(
  env: NodeJS.ProcessEnv,
  chosen: Partial<Record<keyof Settings, unknown>> = {},
): Settings {
  const candidates: [string, unknown][] = [
    ['proxy', env.HTTPS_PROXY ?? env.https_proxy],
    ['noProxy', env.NO_PROXY ?? env.no_proxy],
    [
      'desktop',
      Object.fromEntries(desktopVariables.flatMap((name) => (env[name] ? [[name, env[name]]] : []))),
    ],
    ...Object.entries(variables).map(([key, variable]): [string, unknown] => [key, env[variable]]),
    ...Object.entries(chosen),
  ];
  const given = candidates
    .map(([key, value]) => [key, typeof value === 'string' ? value.trim() : value] as const)
    .filter(([, value]) => value !== undefined && value !== null && value !== '');

  const result = settingsSchema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const names: Record<string, string | undefined> = variables;
  const faults = result.error.issues.map(({ path: [key], message }) => {
    return `${names[String(key)] ?? 'HTTPS_PROXY'} (the setting zhihu.${String(key)}): ${message}`;
  });
  throw new ZhihuError('INVALID_PARAM', faults.join('; '), { hint: 'Correct or remove the value.' });
}
