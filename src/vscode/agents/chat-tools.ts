import * as vscode from 'vscode';
import type { Progress } from '../../model/call.ts';
import { say } from '../../model/language.ts';
import { findTool } from '../../tools/index.ts';
import { parseInput } from '../../tools/parse-input.ts';
import { replyTo } from '../../tools/run.ts';
import type { App } from '../app.ts';
import { withoutIcons, withoutLinks } from '../plain-text.ts';
import { accessSecret } from '../research/secret.ts';
import { approve } from './approve.ts';

const MESSAGE_CHARS = 160;

function toolNamed(name: string) {
  const tool = findTool(name);
  if (!tool) throw new Error(`package.json lists ${name}, which is no tool. Run npm run generate.`);
  return tool;
}

/** Asks for no confirmation, since "always allow" would skip it. A publication is approved in `invoke`. */
export function prepare(name: string, input: unknown): vscode.PreparedToolInvocation {
  const tool = toolNamed(name);
  let activity = tool.title;
  try {
    activity = tool.activity(parseInput(tool.input, input));
  } catch {
    // `invoke` will say what is wrong with the input.
  }
  const message = say(activity).replace(/\s+/g, ' ').slice(0, MESSAGE_CHARS);
  return { invocationMessage: new vscode.MarkdownString().appendText(message) };
}

export async function invoke(
  app: App,
  name: string,
  input: unknown,
  signal: AbortSignal,
  closing: AbortSignal,
) {
  // Chat has no stable way to show a tool's later progress, so that goes to the status bar.
  let shown: vscode.Disposable | undefined;
  function onProgress({ message }: Progress): void {
    shown?.dispose();
    shown = vscode.window.setStatusBarMessage(`$(loading~spin) ${withoutIcons(withoutLinks(say(message)))}`);
  }
  const { text, png, isError } = await replyTo(toolNamed(name), input, async () => ({
    zhihu: await app.zhihu(),
    settings: await app.settings(),
    call: { signal, onProgress },
    closing,
    secret: () => accessSecret(app.context),
    folders: (vscode.workspace.workspaceFolders ?? [])
      .filter(({ uri }) => uri.scheme === 'file')
      .map(({ uri }) => uri.fsPath),
    approve: (publication) => approve(publication, signal),
  }));
  shown?.dispose();
  if (isError) throw new Error(text);
  // The one picture that a tool returns is the sign-in code, which the editor has its own page for.
  if (png) void vscode.commands.executeCommand('zhihu.signIn');
  return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(text)]);
}
