import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { eventually, until } from '../../support/editor/eventually.ts';
import { usesCodeServer } from '../../support/editor/launch.ts';
import { findChromium } from '../chromium.mjs';
import { root } from '../programs.mjs';

// Started without run.mjs, whose build would replace dist under the other tests.
const startDemo = `const { runDemo } = await import('./test/setup/demo/demo.ts');
  await runDemo({ kind: 'code-server' });
  process.exit();`;

describe('the demo with no desktop', () => {
  let demo, browser;
  before(function () {
    if (!usesCodeServer()) this.skip();
  });
  after(async () => {
    await browser?.close();
    if (demo?.kill('SIGINT')) await once(demo, 'exit');
  });

  it('asks for its password, then shows the article with pictures in a browser that cannot reach Zhihu', async () => {
    const { DISPLAY, WAYLAND_DISPLAY, PORT, ...env } = process.env;
    demo = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', startDemo], {
      cwd: root,
      env: { ...env, SSH_CONNECTION: 'no desktop' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    let printed = '';
    demo.stdout.on('data', (text) => (printed += text));
    await eventually(() => assert.match(printed, /Ctrl\+C/));
    const [, address, password] = /Open (\S+)\nPassword: (\S+)/.exec(printed);

    const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];
    browser = await chromium.launch({ executablePath: findChromium(), args });
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(90_000);
    const escaped = [];
    page.context().on('requestfailed', (request) => {
      const unresolved = request.failure().errorText.includes('NAME_NOT_RESOLVED');
      if (unresolved && /zhimg|zhihu/.test(new URL(request.url()).host)) escaped.push(request.url());
    });
    await page.goto(address);
    await page.locator('input[type=password]').fill(password);
    await page.keyboard.press('Enter');

    const reader = page.frameLocator('iframe.webview').frameLocator('#active-frame');
    await reader.getByRole('heading', { name: '把远山拆成正弦波' }).waitFor();
    const picture = reader.locator('figure img').first();
    await picture.scrollIntoViewIfNeeded();
    await until(() => picture.evaluate((image) => image.naturalWidth > 0));
    await page.locator('.sidebar .monaco-list-row', { hasText: '周远山' }).waitFor();
    assert.deepEqual(escaped, []);
  }).timeout(240_000);
});
