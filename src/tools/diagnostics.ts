import { release } from 'node:os';
import { version } from '../../package.json';
import { hasDisplay } from '../browser/display.ts';
import { findBrowser } from '../browser/find-browser.ts';
import type { Call } from '../model/call.ts';
import type { Service } from '../service/api/index.ts';
import { holdError } from '../service/pace/queue.ts';
import { ProfileNotes } from '../store/profile-notes.ts';
import type { Settings } from '../store/settings.ts';
import { LiveCheck } from './diagnostics/live.ts';
import { Report } from './diagnostics/report.ts';
import { countServerTools } from './diagnostics/stdio-check.ts';

interface Options {
  zhihu: Service;
  settings: Settings;
  live: boolean;
  /** dist/index.js */
  serverPath: string;
  report: (line: string) => void;
  call?: Call;
}

/** Reports on the set-up, line by line, in a form that is safe to paste. False if something failed. */
export async function runDiagnostics({
  zhihu,
  settings,
  live,
  serverPath,
  report: print,
  call = {},
}: Options) {
  const report = new Report(print);
  const notes = new ProfileNotes(settings.profileDir).read();
  const system = `${process.platform} ${release()} ${process.arch}`;
  report.line('ok', 'version', `${version}, Node ${process.versions.node}, ${system}`);
  report.line('ok', 'home', `${settings.home}, profile ${settings.profileDir}`);
  report.line('ok', 'pace', `${settings.minIntervalMs} ms apart, ${settings.maxPerMinute} a minute`);
  report.line('ok', 'proxy', settings.proxy ? 'set by HTTPS_PROXY or http.proxy' : "the system's");
  if (hasDisplay(settings.desktop)) {
    report.line(
      'ok',
      'window',
      (settings.headful ?? notes.needs_window) ? 'minimised' : 'none until one is needed',
    );
  } else {
    report.line('note', 'window', 'no display, so a human check cannot be shown');
  }
  await report.check('browser', () => findBrowser(settings, notes.browser).path);
  await report.check('stdio server', async () => `${await countServerTools(serverPath)} tools`);

  let signedIn = false;
  try {
    const { hold } = await zhihu.status({}, call);
    if (hold) throw holdError(hold);
    signedIn = (await zhihu.account({ fresh: true }, call)) !== null;
    if (signedIn) report.line('ok', 'login', 'signed in');
    else
      report.line(live ? 'FAIL' : 'note', 'login', 'signed out. Run `zhihu-mcp login` or "Zhihu: Sign In"');
  } catch (error) {
    report.failed('login', error);
  }
  if (live && signedIn) await new LiveCheck(zhihu, report, call).run();
  return report.healthy;
}
