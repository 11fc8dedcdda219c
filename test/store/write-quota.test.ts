import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { WriteQuota } from '../../src/store/write-quota.ts';

const MINUTE = 60_000;
const NOON = Date.UTC(2026, 0, 1, 12);

describe('WriteQuota', () => {
  let home;
  const quota = (limits = {}) =>
    new WriteQuota({ home, writeMaxPerHour: 3, writeMinIntervalMs: MINUTE, ...limits });
  beforeEach(() => (home = mkdtempSync(path.join(tmpdir(), 'zhihu-quota-'))));
  afterEach(() => rmSync(home, { recursive: true }));

  it('allows three an hour, a minute apart', () => {
    quota().use(NOON);
    assert.deepEqual(quota().read(NOON + 1), { left: 2, per_hour: 3, next_at: NOON + MINUTE });
    assert.equal(quota().read(NOON + MINUTE).next_at, null);
    quota().use(NOON + 5 * MINUTE);
    quota().use(NOON + 10 * MINUTE);
    assert.deepEqual(quota().read(NOON + 20 * MINUTE), { left: 0, per_hour: 3, next_at: NOON + 60 * MINUTE });
    assert.deepEqual(quota().read(NOON + 60 * MINUTE), { left: 1, per_hour: 3, next_at: null });
    assert.equal(quota({ writeMaxPerHour: 1 }).read(NOON + 20 * MINUTE).next_at, NOON + 70 * MINUTE);
  });

  it('is neither lifted nor prolonged by a clock that is put back', () => {
    quota().use(NOON);
    const earlier = NOON - 600 * MINUTE;
    assert.equal(quota().read(earlier).next_at, earlier + MINUTE);
    assert.equal(quota().read(earlier + MINUTE).next_at, null);
  });
});
