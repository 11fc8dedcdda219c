import assert from 'node:assert/strict';
import { homedir } from 'node:os';
import path from 'node:path';
import { strictest } from '../../src/owner/strictest.ts';
import { readSettings } from '../../src/store/settings.ts';

describe('settings', () => {
  it('has the documented defaults', () => {
    const home = path.join(homedir(), '.zhihu-mcp');
    assert.deepEqual(readSettings({}), {
      home,
      profileDir: path.join(home, 'browser-profile'),
      minIntervalMs: 1500,
      maxPerMinute: 20,
      writeMinIntervalMs: 60_000,
      writeMaxPerHour: 3,
      loginTimeoutMs: 180_000,
      navTimeoutMs: 30_000,
      library: true,
      openBaseUrl: 'https://developer.zhihu.com',
      desktop: {},
    });
  });

  it('takes values as people type them', () => {
    const env = { ZHIHU_MCP_HOME: ' ~/知乎 ', ZHIHU_MCP_HEADFUL: 'True', ZHIHU_MCP_MIN_INTERVAL_MS: ' ' };
    const { home, headful, minIntervalMs } = readSettings(env);
    assert.deepEqual([home, headful, minIntervalMs], [path.join(homedir(), '知乎'), true, 1500]);
  });

  it('lets a chosen value win over its variable', () => {
    const env = { ZHIHU_MCP_MAX_PER_MINUTE: '5', ZHIHU_MCP_HEADFUL: '1', HTTPS_PROXY: 'http://a' };
    const { maxPerMinute, headful, proxy } = readSettings(env, {
      headful: false,
      maxPerMinute: undefined,
      proxy: '',
    });
    assert.deepEqual([maxPerMinute, headful, proxy], [5, false, 'http://a']);
  });

  it('names a bad value instead of loosening the pace', () => {
    for (const value of ['fast', '-1', '1.5s']) {
      assert.throws(() => readSettings({ ZHIHU_MCP_MIN_INTERVAL_MS: value }), {
        code: 'INVALID_PARAM',
        message: /ZHIHU_MCP_MIN_INTERVAL_MS/,
      });
    }
  });

  it('combines into the strictest limits, and a window if anyone wants one', () => {
    const lax = readSettings({}, { minIntervalMs: 0, maxPerMinute: 5, writeMaxPerHour: 9, headful: false });
    const { minIntervalMs, maxPerMinute, writeMaxPerHour, headful } = strictest(lax, [
      readSettings({}, { headful: true }),
    ]);
    assert.deepEqual([minIntervalMs, maxPerMinute, writeMaxPerHour, headful], [1500, 5, 3, true]);
  });
});
