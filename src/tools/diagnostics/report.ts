import { homedir } from 'node:os';
import { toFailure } from '../../model/error.ts';

/** The lines of a report, made safe to paste in public: no user name in a path, and no id or address. */
export class Report {
  healthy = true;

  constructor(private readonly print: (line: string) => void) {}

  line(verdict: 'ok' | 'note' | 'FAIL', subject: string, finding: string): void {
    if (verdict === 'FAIL') this.healthy = false;
    const safe = finding
      .replaceAll(homedir(), '~')
      .replace(/https?:\/\/\S+/g, '<link>')
      .replace(/\b([\da-f]{32}|\d{8,})\b/g, '<id>')
      .replace(/\p{Cc}+/gu, ' ');
    this.print(`${verdict.padEnd(4)}  ${subject}: ${safe}`);
  }

  failed(subject: string, error: unknown): void {
    const { error: code, message, hint } = toFailure(error);
    this.line('FAIL', subject, `${code}. ${message} ${hint}`);
  }

  /** Reports what `find` says, or why it failed. */
  async check(subject: string, find: () => string | Promise<string>): Promise<void> {
    try {
      this.line('ok', subject, await find());
    } catch (error) {
      this.failed(subject, error);
    }
  }
}
