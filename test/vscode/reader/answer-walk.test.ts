import assert from 'node:assert/strict';
import { ZhihuError } from '../../../src/model/error.ts';
import { AnswerWalk } from '../../../src/vscode/reader/answer-walk.ts';
import { PagedList } from '../../../src/vscode/reader/paged-list.ts';

/** Each page is a string, and each of its letters an answer. */
function walkOver(...pages) {
  const fetchPage = async ({ cursor = '0' }) => {
    const next = Number(cursor) + 1;
    const rows = [...pages[next - 1]].map((id) => ({ id, url: id }));
    return { rows, has_more: next < pages.length, next_cursor: String(next), total: null };
  };
  return new AnswerWalk(new PagedList(fetchPage, () => {}));
}

async function visited(walk, start, step) {
  let seen = '';
  for (let id = start; id; id = await walk.find(id, step)) seen += id;
  return seen;
}

describe('walking through answers', () => {
  it('crosses pages both ways, and shows an answer that moved between pages once', async () => {
    const walk = walkOver('abc', 'cde', 'f');
    assert.equal(await visited(walk, 'b', 1), 'bcdef');
    assert.equal(await visited(walk, 'f', -1), 'fedcba');
    assert.deepEqual(
      [walk.mayHave('a', -1), walk.mayHave('a', 1), walk.mayHave('f', 1)],
      [false, true, false],
    );
  });

  it('starts at the top after an answer that ranks lower, and does not meet it again', async () => {
    const walk = walkOver('ab', 'cd', 'e');
    assert.equal(await visited(walk, 'd', 1), 'dabce');
    assert.equal(await walk.find('a', -1), 'd');
  });

  it('reports a page that failed', async () => {
    const failing = () => Promise.reject(new ZhihuError('NETWORK_ERROR', 'Down.'));
    await assert.rejects(new AnswerWalk(new PagedList(failing, () => {})).find('a', 1), {
      code: 'NETWORK_ERROR',
    });
  });
});
