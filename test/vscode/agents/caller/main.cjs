/* eslint-disable @typescript-eslint/no-require-imports -- editors load extensions as CommonJS */
const { readFileSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const vscode = require('vscode');

/** Makes the call in the workspace's call.json, and leaves the reply in reply.json. */
async function call() {
  const file = (name) => path.join(vscode.workspace.workspaceFolders[0].uri.fsPath, name);
  const { name, input } = JSON.parse(readFileSync(file('call.json'), 'utf8'));
  const reply = await vscode.lm.invokeTool(name, { input }).then(
    ({ content }) => content[0].value,
    ({ message }) => message,
  );
  writeFileSync(file('reply.json'), reply);
}

exports.activate = () => void vscode.commands.registerCommand('caller.call', () => void call());
