import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { agentConfigs } from '../../../src/vscode/agents/agent-configs.ts';
import { launcherFor } from '../../../src/vscode/agents/launcher-script.ts';

describe("the agents' launcher", () => {
  it("passes odd paths, settings and arguments unchanged, and lets the agent's variables win", function () {
    if (process.platform === 'win32') this.skip();
    const odd = `知乎 it's $HOME "x" \`y\``;
    const folder = mkdtempSync(path.join(tmpdir(), odd));
    try {
      const [script, file] = [path.join(folder, 'index.js'), path.join(folder, 'launcher')];
      writeFileSync(script, 'console.log(JSON.stringify([process.env.A, process.env.B, process.argv[2]]))');
      const text = launcherFor('linux').text({
        node: process.execPath,
        script,
        env: { A: odd, B: 'editor' },
      });
      writeFileSync(file, text, { mode: 0o700 });
      assert.deepEqual(JSON.parse(execFileSync(file, [odd], { env: { B: 'agent' } })), [odd, 'agent', odd]);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  it('keeps a percent sign from expanding on Windows', () => {
    const text = launcherFor('win32').text({
      node: 'C:\\A B\\Code.exe',
      script: 'C:\\100%\\index.js',
      env: {},
    });
    assert.ok(text.endsWith('"C:\\A B\\Code.exe" "C:\\100%%\\index.js" %*\r\n'));
  });

  it('is given to every agent with a time-out of 300 s', () => {
    const line = launcherFor('win32').commandLine('C:\\Users\\知乎\\zhihu-mcp.cmd');
    for (const { text } of agentConfigs) {
      assert.match(text(line), /"timeout": 300000$|^tool_timeout_sec = 300$/m);
      assert.ok(text(line).includes('"C:\\\\Users\\\\知乎\\\\zhihu-mcp.cmd"'));
    }
  });
});
