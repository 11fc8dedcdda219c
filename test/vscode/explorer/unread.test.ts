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

  it('reports a change only when a mark came or went, so that the same page redraws nothing', () => {
    let keys = [];
    const unread = new Unread({ get: () => keys, set: () => {} });
    const feed = [{ content_type: 'answer', id: '1' }];
    assert.deepEqual([unread.note(feed), unread.note(feed)], [true, false]);
    keys = ['answer-1'];
    assert.deepEqual([unread.note(feed), unread.note(feed)], [true, false]);
  });
});
