import assert from 'node:assert/strict';
import { Unread } from '../../../src/vscode/explorer/unread.ts';

describe('unread items', () => {
  it('loses what another window has read, at the next look at the feed', () => {
    let keys = [];
    const shared = { get: () => keys, set: (seen) => void (keys = seen) };
    const [here, there] = [new Unread(shared), new Unread(shared)];
    const [old, recent] = ['1', '2'].map((id) => ({ content_type: 'answer', id }));
    for (const window of [here, there]) window.note([old]);
    there.markRead();
    here.note([recent]);
    assert.deepEqual([here.has(old), here.has(recent)], [false, true]);
  });
});
