interface Launch {
  /** The editor's executable, which runs as Node when told to. */
  node: string;
  script: string;
  /** Each applies unless the agent's own configuration sets it. */
  env: Record<string, string>;
}

const NOTE = 'Zhihu for VS Code rewrites this file when it starts and when its settings change.';

function shellScript({ node, script, env }: Launch): string {
  const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
  return [
    '#!/bin/sh',
    `# ${NOTE}`,
    ...Object.entries(env).map(([name, value]) => `[ -n "$${name}" ] || export ${name}=${quote(value)}`),
    'export ELECTRON_RUN_AS_NODE=1',
    `exec ${quote(node)} ${quote(script)} "$@"\n`,
  ].join('\n');
}

function batchScript({ node, script, env }: Launch): string {
  const quote = (text: string) => `"${text.replaceAll('%', '%%').replace(/["\r\n]/g, '')}"`;
  return [
    '@echo off',
    `rem ${NOTE}`,
    'setlocal DisableDelayedExpansion',
    // Paths are often Chinese. chcp would swallow the client's first message if it were given stdin.
    'chcp 65001 >nul <nul',
    ...Object.entries(env).map(([name, value]) => `if not defined ${name} set ${quote(`${name}=${value}`)}`),
    'set ELECTRON_RUN_AS_NODE=1',
    `${quote(node)} ${quote(script)} %*\r\n`,
  ].join('\r\n');
}

/** A script that starts the stdio server, and how an agent runs it. */
export const launcherFor = (platform: NodeJS.Platform) =>
  platform === 'win32'
    ? {
        name: 'zhihu-mcp.cmd',
        text: batchScript,
        commandLine: (file: string) => ({ command: 'cmd', args: ['/d', '/c', 'call', file] }),
      }
    : { name: 'zhihu-mcp', text: shellScript, commandLine: (file: string) => ({ command: file, args: [] }) };
