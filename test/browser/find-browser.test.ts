import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findBrowser } from '../../src/browser/find-browser.ts';

// Elsewhere, browsers are also found in places that a test cannot empty.
(process.platform === 'linux' ? describe : describe.skip)('finding a browser', () => {
  const realPath = process.env.PATH;
  let folder;

  function install(name) {
    writeFileSync(path.join(folder, name), '', { mode: 0o755 });
    return path.join(folder, name);
  }

  beforeEach(() => {
    process.env.PATH = folder = mkdtempSync(path.join(tmpdir(), 'zhihu-browsers-'));
  });

  afterEach(() => {
    process.env.PATH = realPath;
    rmSync(folder, { recursive: true });
  });

  it('prefers a named file, the chosen channel, Chrome, Edge, Chromium', async () => {
    for (const name of ['chromium', 'microsoft-edge', 'google-chrome']) {
      const file = install(name);
      assert.equal((await findBrowser({})).path, file);
    }
    assert.equal((await findBrowser({ browserChannel: 'msedge' })).channel, 'msedge');
    const browserPath = install('mine');
    assert.deepEqual(await findBrowser({ browserChannel: 'msedge', browserPath }), { path: browserPath });
  });

  it('stays with the browser that made the profile, and says so when that is gone', async () => {
    install('microsoft-edge');
    const maker = await findBrowser({});
    install('google-chrome');
    assert.deepEqual(await findBrowser({}, maker), maker);
    rmSync(maker.path);
    await assert.rejects(findBrowser({}, maker), {
      code: 'BROWSER_ERROR',
      message: /made this profile is gone/,
    });
  });

  it('never takes a program in the current folder for a browser', async () => {
    install('google-chrome');
    const before = process.cwd();
    process.chdir(folder);
    const found = await findBrowser({})
      .catch(() => undefined)
      .finally(() => process.chdir(before));
    assert.notEqual(found?.channel, 'chrome');
  });

  it('names a wrong path or channel', async () => {
    await assert.rejects(findBrowser({ browserPath: '/no/such' }), { message: /no browser at \/no\/such/ });
    await assert.rejects(findBrowser({ browserChannel: 'firefox' }), {
      message: /"firefox" is not a browser channel/,
    });
  });
});
