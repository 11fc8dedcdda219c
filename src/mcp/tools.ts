import { type CallToolResult, type McpServer, type Tool as ListedTool } from '@modelcontextprotocol/server';
import { toFailure, ZhihuError } from '../model/error.ts';
import { fromEnvironment } from '../tools/environment.ts';
import { findTool, inputSchemaOf, tools } from '../tools/index.ts';
import { type Reply, replyTo } from '../tools/run.ts';
import { reportProgress } from './progress.ts';
import type { Session } from './session.ts';

const listed = (): ListedTool[] =>
  tools.map((tool) => ({
    name: tool.name,
    title: tool.title.en,
    description: tool.description,
    // Both are JSON Schema for an object; only the two libraries' types for it differ.
    inputSchema: inputSchemaOf(tool) as ListedTool['inputSchema'],
    annotations: tool.annotations,
  }));

// Text only: clients show a model `structuredContent` in place of the text, and check errors against it.
const resultOf = ({ text, png, isError }: Reply): CallToolResult => ({
  content: [
    { type: 'text', text },
    ...(png ? [{ type: 'image', data: png, mimeType: 'image/png' } as const] : []),
  ],
  isError,
});

function unknownTool(name: string): Reply {
  const hint = `The tools are: ${tools.map((tool) => tool.name).join(', ')}.`;
  const error = new ZhihuError('INVALID_PARAM', `There is no tool named ${name}.`, { hint });
  return { text: JSON.stringify(toFailure(error)), isError: true };
}

/** Not through `registerTool`, which would refuse lenient input and word its errors in its own way. */
export function serveTools(mcp: McpServer, session: Session): void {
  mcp.server.registerCapabilities({ tools: {} });
  mcp.server.setRequestHandler('tools/list', () => ({ tools: listed() }));
  mcp.server.setRequestHandler('tools/call', async ({ params }, request) => {
    const tool = findTool(params.name);
    if (!tool) return resultOf(unknownTool(params.name));
    const { Approval } = await import('./approval.ts');
    const approval = new Approval(mcp, request);
    const { onProgress, stop } = reportProgress(request, tool.title.en);
    const reply = await replyTo(tool, params.arguments, async () => ({
      ...(await session.open()),
      ...fromEnvironment(),
      call: { signal: request.mcpReq.signal, onProgress },
      closing: session.closing,
      approve: (publication) => approval.approve(publication),
    }));
    stop();
    return approval.question ?? resultOf(reply);
  });
}
