import assert from 'node:assert/strict';
import { runCli } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

describe('zhihu-mcp doctor', () => {
  let site;
  afterEach(() => site.close());

  it('checks the set-up, with no request when nobody is signed in', async () => {
    site = await startSite({ signedIn: false });
    const { code, stdout } = await runCli(site, ['doctor']);
    assert.match(stdout, /ok +stdio server: \d+ tools/);
    assert.match(stdout, /note +login: signed out/);
    assert.deepEqual([code, site.standIn.log], [0, []]);
  });

  it('--live tries each kind through each layer, and names nobody', async () => {
    site = await startSite();
    site.standIn.fail('/api/v4/pins/', 'changed-shape');
    const { code, stdout } = await runCli(site, ['doctor', '--live']);
    const worked = ['answer by api', 'article by initial_data', 'question by dom', 'pin by dom', 'replies'];
    for (const subject of [...worked, 'comments, page 2', 'followees, page 2', 'a deleted pin']) {
      assert.match(stdout, RegExp(`^ok +${subject}:`, 'm'));
    }
    assert.match(stdout, /note +pin by api: .*unknown shape/);
    assert.doesNotMatch(stdout, /\p{Script=Han}|\d{10}|https:|stand-in-session/u);
    assert.equal(code, 0, stdout);
  });

  it('--live stops at the first block', async () => {
    site = await startSite();
    site.standIn.fail('hot-lists', 'blocked');
    const { code, stdout } = await runCli(site, ['doctor', '--live']);
    assert.match(stdout.trim().split('\n').at(-1), /FAIL +hot feed: ANTI_CRAWLER/);
    assert.match(site.standIn.paced().at(-1).url, /hot-lists/);
    assert.equal(code, 1);
  });
});
