import { toFailure } from '../model/error.ts';
import { readSettings } from '../store/settings.ts';
import type { ToolContext } from '../tools/definition.ts';
import { fromEnvironment } from '../tools/environment.ts';
import { note } from './terminal.ts';

const INTERRUPTED = 130;

/** A shell user has commands, where a hint names tools. */
const shellHints: Record<string, string> = {
  zhihu_list_items: 'Save what it holds with `zhihu-mcp export`.',
  zhihu_edit_answer: 'Change that answer with `zhihu-mcp edit`.',
  zhihu_login: 'Run `zhihu-mcp login`, do what Zhihu asks, and try again.',
};

export function reportFailure(thrown: unknown): void {
  const { error, message, hint, retry_after_ms } = toFailure(thrown);
  const wait = retry_after_ms === undefined ? '' : ` (retry_after_ms: ${retry_after_ms})`;
  const next = shellHints[/zhihu_\w+/.exec(hint)?.[0] ?? ''] ?? hint;
  note(`${error}: ${message}\n${next}${wait}`);
  process.exitCode = error === 'CANCELLED' ? INTERRUPTED : 1;
}

/** Connects, runs a command's work with its progress and failure on stderr, and closes. */
export async function withToolContext(work: (context: ToolContext) => Promise<void>): Promise<void> {
  const stop = new AbortController();
  // The first signal lets a write finish and the browser close. A second ends the process.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => stop.abort());
  try {
    const settings = readSettings(process.env);
    const { connect } = await import('../owner/connect.ts');
    const zhihu = connect(settings);
    try {
      await work({
        zhihu,
        settings,
        call: { signal: stop.signal, onProgress: ({ message }) => note(message.en) },
        ...fromEnvironment(),
        // The person who typed --publish or --confirm has approved.
        approve: () => Promise.resolve(true),
      });
    } finally {
      await zhihu.close();
    }
  } catch (error) {
    reportFailure(error);
  }
}
