interface CommandLine {
  command: string;
  args: string[];
}

/** A sign-in or a write can take minutes. */
const TIMEOUT_S = 300;

const json = (server: CommandLine) =>
  `${JSON.stringify({ mcpServers: { zhihu: { type: 'stdio', ...server, timeout: TIMEOUT_S * 1000 } } }, null, 2)}\n`;

// JSON's strings and arrays are TOML's too.
const toml = ({ command, args }: CommandLine) =>
  [
    '[mcp_servers.zhihu]',
    `command = ${JSON.stringify(command)}`,
    `args = ${JSON.stringify(args)}`,
    `tool_timeout_sec = ${TIMEOUT_S}`,
    // Codex passes on only the variables that are named.
    'env_vars = ["DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR", "SSH_CONNECTION", "ZHIHU_ACCESS_SECRET"]\n',
  ].join('\n');

export const agentConfigs = [
  { agent: 'Claude Code', file: '~/.claude.json', language: 'json', text: json },
  { agent: 'Codex', file: '~/.codex/config.toml', language: 'ini', text: toml },
  { agent: 'Cursor', file: '~/.cursor/mcp.json', language: 'json', text: json },
];
