import assert from 'node:assert/strict';
import * as vscode from 'vscode';

describe('the extension', () => {
  const extension = vscode.extensions.getExtension('zhihu-for-vscode.zhihu-for-vscode');
  before(() => extension.activate());

  it('lets no workspace choose the browser, the home folder or where the secret goes', async () => {
    for (const key of ['browserPath', 'home', 'profileDir', 'openBaseUrl']) {
      const update = vscode.workspace
        .getConfiguration('zhihu')
        .update(key, 'x', vscode.ConfigurationTarget.Workspace);
      await assert.rejects(async () => update, /only (in)?to User settings/i);
    }
  });
});
