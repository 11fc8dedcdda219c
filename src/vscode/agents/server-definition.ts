import * as vscode from 'vscode';
import { version } from '../../../package.json';
import type { App } from '../app.ts';
import { toolsAreOverMcp } from './routes.ts';

/** The editor asks for this at its start and stores it, so it holds no setting and no secret. */
export function define({ context }: App): vscode.McpStdioServerDefinition {
  const withTools = toolsAreOverMcp();
  const server = new vscode.McpStdioServerDefinition(
    'Zhihu',
    process.execPath,
    [context.asAbsolutePath('dist/index.js')],
    { ELECTRON_RUN_AS_NODE: '1', ZHIHU_MCP_TOOLS: withTools ? '1' : '0' },
    // A new version makes the editor ask for the tool list again.
    withTools ? `${version}+tools` : version,
  );
  server.cwd = vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === 'file')?.uri;
  return server;
}

/** The definition as it is started. */
export async function resolve(app: App): Promise<vscode.McpStdioServerDefinition> {
  const [{ environmentOf }, { accessSecret }] = await Promise.all([
    import('./server-environment.ts'),
    import('../research/secret.ts'),
  ]);
  // The window connects first, so that it and not the server owns the browser.
  await (await app.zhihu()).status({});
  const server = define(app);
  const secret = toolsAreOverMcp() ? await accessSecret(app.context) : undefined;
  server.env = { ...environmentOf(await app.settings()), ...server.env, ZHIHU_ACCESS_SECRET: secret ?? null };
  return server;
}
