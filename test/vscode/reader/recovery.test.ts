import assert from 'node:assert/strict';
import { isUnblocked } from '../../../src/vscode/reader/recovery.ts';

const signedIn = { login: 'signed_in', hold: null };
const signedOut = { login: 'signed_out', hold: null };
const held = { login: 'signed_in', hold: { reason: 'human_check', until: 1 } };

describe('when a failed load is tried again by itself', () => {
  for (const [name, error, failures, before, now, expected] of [
    ['after a sign-in', 'NOT_LOGGED_IN', 9, signedOut, signedIn, true],
    ['after a hold', 'ANTI_CRAWLER', 1, held, signedIn, true],
    ['after a cool-down', 'RATE_LIMITED', 1, held, signedIn, true],
    ['not during a hold', 'NOT_LOGGED_IN', 1, signedOut, held, false],
    ['not when nothing has changed', 'ANTI_CRAWLER', 1, signedIn, signedIn, false],
    ['not after three refusals', 'ANTI_CRAWLER', 3, held, signedIn, false],
    ['not for a deleted item', 'NOT_FOUND', 1, signedOut, signedIn, false],
  ])
    it(name, () => assert.equal(isUnblocked({ failure: { error }, failures }, before, now), expected));
});
