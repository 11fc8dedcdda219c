import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findBrowser } from '../../src/browser/find-browser.ts';

// Elsewhere, browsers are also found in places that a test cannot empty.
(process.platform === 'linux' ? describe : describe.skip)('finding a browser', () => {
  const realPath = process.env.PATH;
  const realFolder = process.cwd();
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
    process.chdir(realFolder);
    rmSync(folder, { recursive: true });
  });

  it('prefers a named file, the chosen channel, Chrome, Edge, Chromium', () => {
    for (const name of ['chromium', 'microsoft-edge', 'google-chrome']) {
      const file = install(name);
      assert.equal(findBrowser({}).path, file);
    }
    assert.equal(findBrowser({ browserChannel: 'msedge' }).channel, 'msedge');
    const browserPath = install('mine');
    assert.deepEqual(findBrowser({ browserChannel: 'msedge', browserPath }), { path: browserPath });
  });

  it('stays with the browser that made the profile, and says so when that is gone', () => {
    install('microsoft-edge');
    const maker = findBrowser({});
    install('google-chrome');
    assert.deepEqual(findBrowser({}, maker), maker);
    rmSync(maker.path);
    assert.throws(() => findBrowser({}, maker), {
      code: 'BROWSER_ERROR',
      message: /made this profile is gone/,
    });
  });

  it('never takes a program in the current folder for a browser', () => {
    install('google-chrome');
    const elsewhere = path.join(folder, 'bin');
    mkdirSync(elsewhere);
    install('bin/chromium');
    process.env.PATH = [folder, elsewhere].join(path.delimiter);
    process.chdir(folder);
    assert.equal(findBrowser({}).channel, 'chromium');
  });

  it('names a wrong path or channel', () => {
    assert.throws(() => findBrowser({ browserPath: '/no/such' }), { message: /no browser at \/no\/such/ });
    assert.throws(() => findBrowser({ browserChannel: 'firefox' }), {
      message: /"firefox" is not a browser channel/,
    });
  });
});
