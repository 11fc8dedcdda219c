import { hasDisplay } from '../browser/display.ts';
import type { Settings } from '../store/settings.ts';

/** The settings that suit every connected process. The owner's own come first, and win where none is stricter. */
export function strictest(own: Settings, others: Settings[]): Settings {
  const all = [own, ...others];
  const values = <Key extends keyof Settings>(key: Key) => all.map((settings) => settings[key]);
  const first = <Key extends keyof Settings>(key: Key) => values(key).find((value) => value !== undefined);
  const { proxy, noProxy } = all.find((settings) => settings.proxy) ?? own;
  return {
    ...own,
    minIntervalMs: Math.max(...values('minIntervalMs')),
    maxPerMinute: Math.min(...values('maxPerMinute')),
    writeMinIntervalMs: Math.max(...values('writeMinIntervalMs')),
    writeMaxPerHour: Math.min(...values('writeMaxPerHour')),
    // Time-outs protect no account, and a short one would fail the process that needs a long one.
    loginTimeoutMs: Math.max(...values('loginTimeoutMs')),
    navTimeoutMs: Math.max(...values('navTimeoutMs')),
    library: values('library').every(Boolean),
    headful: values('headful').includes(true) || first('headful'),
    browserPath: first('browserPath'),
    browserChannel: first('browserChannel'),
    desktop: values('desktop').find((desktop) => hasDisplay(desktop)) ?? own.desktop,
    proxy,
    noProxy,
  };
}
