import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats `check` until it stops throwing, and returns its result. */
export async function eventually(check, timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

/** Waits for `holds` to return something true. */
export const until = (holds) => eventually(async () => assert.ok(await holds(), `Never held: ${holds}`));
