import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { eventually } from '../support/editor/eventually.ts';
import { serverPath, startMcp } from '../support/mcp.ts';
import { browsersOf } from '../support/processes.ts';
import { startSite } from '../support/site.ts';

describe("the stdio server's life", () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site?.close());

  const isBrowserOpen = () => browsersOf(site.home).length > 0;

  /** Talks to the server without an SDK, so that every line of its stdout is seen. */
  async function readOnce() {
    const server = spawn(process.execPath, [serverPath], {
      env: site.env,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    const lines = [];
    createInterface({ input: server.stdout }).on('line', (line) => lines.push(line));
    const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    const clientInfo = { name: 'test', version: '1' };
    send({
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
    });
    send({ method: 'notifications/initialized' });
    server.stdin.write('not JSON\n');
    const { url } = site.standIn.world.addAnswer();
    send({ id: 2, method: 'tools/call', params: { name: 'zhihu_get_content', arguments: { url } } });
    await eventually(() => assert.match(lines.at(-1), /"isError":false/));
    assert.ok(isBrowserOpen());
    return { server, lines };
  }

  it('touches nothing to list its tools', async () => {
    const mcp = await startMcp(site);
    await mcp.client.listTools().finally(mcp.close);
    assert.deepEqual(readdirSync(site.home), ['browser-profile']);
    assert.deepEqual(site.standIn.log, []);
  });

  for (const [how, end] of [
    ['stdin ends', (server) => server.stdin.end()],
    ['it gets SIGTERM', (server) => server.kill('SIGTERM')],
  ]) {
    it(`closes the browser and exits when ${how}, having printed only protocol`, async () => {
      const { server, lines } = await readOnce();
      end(server);
      assert.deepEqual(await once(server, 'close'), [0, null]);
      assert.ok(!isBrowserOpen());
      for (const line of lines) assert.equal(JSON.parse(line).jsonrpc, '2.0');
    });
  }

  it('explains a bad setting in a tool error', async () => {
    const mcp = await startMcp(site, { env: { ZHIHU_MCP_MIN_INTERVAL_MS: 'soon' } });
    try {
      const { error, message } = await mcp.call('zhihu_check_login');
      assert.equal(error, 'INVALID_PARAM');
      assert.match(message, /ZHIHU_MCP_MIN_INTERVAL_MS/);
      assert.equal((await mcp.client.listResources()).resources.length, 2);
    } finally {
      await mcp.close();
    }
  });

  it('can leave its tools out', async () => {
    const mcp = await startMcp(site, { env: { ZHIHU_MCP_TOOLS: '0' } });
    const capabilities = mcp.client.getServerCapabilities();
    await mcp.close();
    assert.deepEqual(Object.keys(capabilities).sort(), ['prompts', 'resources']);
  });
});
