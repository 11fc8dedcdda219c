import { toFailure } from '../model/error.ts';
import type { Tool, ToolContext, ToolResult } from './definition.ts';
import { parseInput } from './parse-input.ts';

/** What an agent is sent. `png` is base64. */
export interface Reply {
  text: string;
  png?: string;
  isError: boolean;
}

/** Validates the input and runs the tool. A failure is thrown. */
export async function runTool(tool: Tool, raw: unknown, context: ToolContext): Promise<ToolResult> {
  const input = parseInput(tool.input, raw);
  context.call.signal?.throwIfAborted();
  return tool.run(input, context);
}

const resultText = (result: ToolResult) =>
  'markdown' in result ? result.markdown : JSON.stringify({ ok: true, ...result.fields });

/** Never throws: any failure, even to make the context, is put in the one form that agents know. */
export async function replyTo(tool: Tool, raw: unknown, context: () => Promise<ToolContext>): Promise<Reply> {
  try {
    const result = await runTool(tool, raw, await context());
    return { text: resultText(result), png: 'fields' in result ? result.png : undefined, isError: false };
  } catch (error) {
    return { text: JSON.stringify(toFailure(error)), isError: true };
  }
}
