import assert from 'node:assert/strict';
import { toFailure } from '../../src/model/error.ts';
import { accessWith } from '../../src/open-platform/access.ts';
import { readSettings } from '../../src/store/settings.ts';
import { startOpenPlatform } from '../stand-in/open-platform/server.ts';

/** Gives each test of the enclosing suite a new platform, and so an address that no cache knows. */
export function usePlatform() {
  const rig = {
    platform: undefined,
    access: (env = {}, secret = rig.platform.secret) =>
      accessWith(readSettings({ ...rig.platform.env, ...env }), secret),
  };
  const started = [];
  beforeEach(async () => started.push((rig.platform = await startOpenPlatform({ pieceDelayMs: 0 }))));
  after(() => Promise.all(started.map((platform) => platform.close())));
  return rig;
}

/** The failure, as an agent would be sent it. */
export async function failureOf(work) {
  const outcome = await Promise.resolve()
    .then(() => (typeof work === 'function' ? work() : work))
    .then((value) => ({ value }), toFailure);
  assert.equal(outcome.ok, false, `Expected a failure, and got ${JSON.stringify(outcome)}`);
  return outcome;
}

export async function assertFails(work, code, message = /./) {
  const failure = await failureOf(work);
  assert.equal(failure.error, code, failure.message);
  assert.match(failure.message, message);
  return failure;
}

export const seeded = { seed: 7, numRuns: 200 };
