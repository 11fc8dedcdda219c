import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { version } from '../../package.json';
import { QUOTED } from '../tools/results.ts';
import { servePrompts } from './prompts.ts';
import { serveResources } from './resources.ts';
import { Session } from './session.ts';
import { serveTools } from './tools.ts';

const instructions = `Reads and writes Zhihu (知乎) through the user's own browser, at about one request every 1.5 s, so ask only for what is needed. Ids are strings. ${QUOTED}`;

function createServer(session: Session): McpServer {
  const mcp = new McpServer({ name: 'zhihu-mcp', title: 'Zhihu', version }, { instructions });
  // The editor turns them off where it offers the same tools itself.
  if (process.env.ZHIHU_MCP_TOOLS !== '0') serveTools(mcp, session);
  serveResources(mcp, session);
  servePrompts(mcp);
  return mcp;
}

export function main(): void {
  const session = new Session();
  const server = serveStdio(() => createServer(session), {
    onerror: ({ message }) => process.stderr.write(`${message}\n`),
  });

  let leaving: Promise<void> | undefined;
  function leave(): void {
    leaving ??= server
      .close()
      .finally(() => session.close())
      .finally(() => process.exit());
  }
  // Signals are heard more than once: a client's SIGTERM must not cut short a write that is being finished.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, leave);
  // The transport pauses stdin when it gives up, as on a message that is too large.
  for (const event of ['end', 'close', 'pause']) process.stdin.on(event, leave);
  process.stdout.on('error', leave);
  process.stderr.on('error', () => undefined);
}
