import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import { ignore, within } from '../../model/waiting.ts';

const TIMEOUT_MS = 20_000;

const toolList = z.object({
  id: z.literal(2),
  result: z.object({ tools: z.array(z.object({ name: z.string() })) }),
});

const clientInfo = { name: 'zhihu-mcp doctor', version: '1' };
const messages = [
  { id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } },
  { method: 'notifications/initialized' },
  { id: 2, method: 'tools/list' },
];

/** Starts the stdio server as an agent would, and counts its tools. */
export async function countServerTools(serverPath: string): Promise<number> {
  // Inside the editor, `execPath` is Electron.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const server = spawn(process.execPath, [serverPath], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  server.on('error', ignore).stdin.on('error', ignore);
  for (const message of messages) server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const listed = async () => {
    for await (const line of createInterface({ input: server.stdout })) {
      const tools = toolList.safeParse(JSON.parse(line)).data?.result.tools;
      if (tools) return tools.length;
    }
    throw new Error('The server exited without listing its tools.');
  };
  try {
    return await within(TIMEOUT_MS, listed(), () => {
      throw new Error(`The server listed no tools within ${TIMEOUT_MS / 1000} s.`);
    });
  } finally {
    server.kill();
  }
}
