import * as vscode from 'vscode';
import { contributes } from '../../../package.json';
import { type App, signalOf } from '../app.ts';
import { MCP_PROVIDER, TOOLS_OVER_MCP } from './names.ts';
import { hasMcpDefinitions, toolsAreOverMcp } from './routes.ts';

/** Out of the way of the editor's start. */
const REFRESH_LAUNCHER_AFTER_MS = 1000;

function registerTools(app: App, closing: AbortSignal): vscode.Disposable {
  const load = () => import('./chat-tools.ts');
  const offered = toolsAreOverMcp() ? [] : contributes.languageModelTools;
  return vscode.Disposable.from(
    ...offered.map(({ name }) =>
      vscode.lm.registerTool<unknown>(name, {
        prepareInvocation: async ({ input }) => (await load()).prepare(name, input),
        invoke: async ({ input }, token) => (await load()).invoke(app, name, input, signalOf(token), closing),
      }),
    ),
  );
}

function registerServer(app: App, onDidChangeMcpServerDefinitions: vscode.Event<void>): vscode.Disposable {
  const load = () => import('./server-definition.ts');
  return vscode.lm.registerMcpServerDefinitionProvider(MCP_PROVIDER, {
    onDidChangeMcpServerDefinitions,
    provideMcpServerDefinitions: async () => [(await load()).define(app)],
    resolveMcpServerDefinition: async () => (await load()).resolve(app),
  });
}

export function register(app: App): void {
  const closing = new AbortController();
  const serverChanged = new vscode.EventEmitter<void>();
  let tools = registerTools(app, closing.signal);

  const refreshLauncher = () =>
    void import('./launcher.ts')
      .then((launcher) => launcher.refreshLauncher(app))
      .catch((error) => app.log.warn(`The agents' launcher was not updated: ${String(error)}`));
  const firstRefresh = setTimeout(refreshLauncher, REFRESH_LAUNCHER_AFTER_MS);

  app.context.subscriptions.push(
    serverChanged,
    ...(hasMcpDefinitions ? [registerServer(app, serverChanged.event)] : []),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(TOOLS_OVER_MCP)) {
        tools.dispose();
        tools = registerTools(app, closing.signal);
      }
      if (!change.affectsConfiguration('zhihu') && !change.affectsConfiguration('http')) return;
      serverChanged.fire();
      refreshLauncher();
    }),
    new vscode.Disposable(() => {
      clearTimeout(firstRefresh);
      closing.abort();
      tools.dispose();
    }),
  );

  app.command('zhihu.connectAgent', async () => (await import('./connect-agent.ts')).connectAgent(app));
  app.command('zhihu.askCopilot', async (target, selection) =>
    (await import('./ask-copilot.ts')).askCopilot(target, selection),
  );
}
