import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { eventually, standIn } from '../support/editor/host.ts';
import { browsersOf, ownerOf } from '../support/processes.ts';

describe('the extension', () => {
  const extension = vscode.extensions.getExtension('zhihu-for-vscode.zhihu-for-vscode');
  const settings = vscode.workspace.getConfiguration('zhihu');
  const home = process.env.ZHIHU_MCP_HOME;
  before(() => extension.activate());

  it('becomes the owner by itself, with no browser and no request', async () => {
    await eventually(() => assert.equal(ownerOf(home).pid, process.pid));
    assert.deepEqual(browsersOf(home), []);
    assert.deepEqual(await standIn.call('paced'), []);
  });

  it('registers every command that its manifest, menus, welcome texts and walkthrough name', async () => {
    const { contributes } = extension.packageJSON;
    const named = [...JSON.stringify(contributes).matchAll(/(?:"command":"|command:)([\w.]+)/g)].map(
      ([, id]) => id,
    );
    const registered = await vscode.commands.getCommands();
    assert.ok(named.includes('zhihu.signIn'));
    assert.deepEqual(
      [...new Set(named)].filter((id) => !registered.includes(id)),
      [],
    );
    for (const { media } of contributes.walkthroughs[0].steps)
      assert.ok(existsSync(path.join(extension.extensionPath, media.svg)), media.svg);
  });

  it('lets no workspace choose the browser, the home folder or where the secret goes', async () => {
    for (const key of ['browserPath', 'home', 'profileDir', 'openBaseUrl']) {
      const update = async () => settings.update(key, 'x', vscode.ConfigurationTarget.Workspace);
      await assert.rejects(update, /only (in)?to User settings/i);
    }
  });

  it('prefers a setting to its variable, and reconnects each time that changes', async () => {
    const other = path.join(home, '..', '另一个 home');
    await settings.update('home', other, vscode.ConfigurationTarget.Global);
    await eventually(() => assert.deepEqual([ownerOf(other).pid, ownerOf(home)], [process.pid, null]));
    await settings.update('home', undefined, vscode.ConfigurationTarget.Global);
    await eventually(() => assert.deepEqual([ownerOf(home)?.pid, ownerOf(other)], [process.pid, null]));
  });
});
