import path from 'node:path';
import * as z from 'zod';
import type { Settings } from './settings.ts';
import { StateFile } from './state-file.ts';

const HOUR_MS = 3_600_000;

const schema = z.object({ version: z.literal(1), started: z.array(z.number()) });

/** When recent writes began. It is on disk, so the limits hold across processes and restarts. */
export class WriteQuota {
  private readonly file: StateFile<z.infer<typeof schema>>;

  constructor(private readonly settings: Pick<Settings, 'home' | 'writeMaxPerHour' | 'writeMinIntervalMs'>) {
    this.file = new StateFile(path.join(settings.home, 'write-quota.json'), schema);
  }

  read(now = Date.now()): { left: number; per_hour: number; next_at: number | null } {
    const { writeMaxPerHour: perHour, writeMinIntervalMs } = this.settings;
    const started = this.started(now);
    const thisHour = started.filter((time) => time > now - HOUR_MS);
    const left = Math.max(0, perHour - thisHour.length);
    const afterInterval = (started.at(-1) ?? -Infinity) + writeMinIntervalMs;
    const nextAt = Math.max(afterInterval, left > 0 ? 0 : (thisHour.at(-perHour) ?? 0) + HOUR_MS);
    return { left, per_hour: perHour, next_at: perHour > 0 && nextAt > now ? nextAt : null };
  }

  use(now = Date.now()): void {
    this.file.write({
      version: 1,
      started: [...this.started(now).filter((time) => time > now - HOUR_MS), now],
    });
  }

  /** A time in the future is from a clock that has since been put back. It counts as now, and only once. */
  private started(now: number): number[] {
    const stored = this.file.read()?.started ?? [];
    const started = stored.map((time) => Math.min(time, now));
    if (stored.some((time) => time > now)) this.file.write({ version: 1, started });
    return started;
  }
}
