/* eslint-disable @typescript-eslint/no-require-imports -- The extension host loads this file as it is. */
const { commands } = require('vscode');

exports.activate = async ({ workspaceState }) => {
  if (workspaceState.get('opened')) return;
  await workspaceState.update('opened', true);
  await commands.executeCommand('zhihu.open', process.env.ZHIHU_DEMO_URL);
  await commands.executeCommand('workbench.view.extension.zhihu');
};
