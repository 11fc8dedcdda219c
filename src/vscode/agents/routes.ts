import * as vscode from 'vscode';
import { TOOLS_OVER_MCP } from './names.ts';

/** Editors built on VS Code may lack either API, whatever the typings say. */
const lm: Partial<typeof vscode.lm> | undefined = vscode.lm;

export const hasMcpDefinitions = typeof lm?.registerMcpServerDefinitionProvider === 'function';

/** Which of the two ways offers the tools to chat. It is never both. */
export const toolsAreOverMcp = () =>
  typeof lm?.registerTool !== 'function' || vscode.workspace.getConfiguration().get(TOOLS_OVER_MCP) === true;
