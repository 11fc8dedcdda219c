import assert from 'node:assert/strict';
import { statusText } from '../../../src/vscode/account/status-text.ts';

const now = 1_000_000;
const shown = (fields) => {
  const status = {
    login: 'signed_in',
    account: { name: '沈星河' },
    waiting_until: null,
    hold: null,
    ...fields,
  };
  const { label, command } = statusText(status, now);
  return [label, command];
};

describe('the status bar text', () => {
  it('counts a wait down, and goes back to the account when it is over', () => {
    assert.equal(shown({ waiting_until: now + 8200 })[0], 'Zhihu: waiting 0:09');
    assert.equal(shown({ waiting_until: now })[0], '沈星河');
  });

  it('puts a hold before a wait, and offers the window only where a person can help', () => {
    const held = (reason) => shown({ waiting_until: now + 1, hold: { reason, until: now + 300_000 } });
    assert.deepEqual(held('throttled'), ['Zhihu: paused 5:00', 'zhihu.accountMenu']);
    assert.deepEqual(held('human_check'), ['Zhihu: check needed', 'zhihu.showBrowser']);
    assert.deepEqual(held('blocked'), held('human_check'));
  });

  it('does not call a login that is not yet known signed out', () => {
    assert.deepEqual(shown({ login: 'unknown', account: null }), ['Zhihu', 'zhihu.accountMenu']);
  });

  it('makes no icon of a name', () => {
    assert.doesNotMatch(shown({ account: { name: '$(bug)' } })[0], /\$\(/);
  });
});
