import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cp, mkdtemp, readdir, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { readZip } from '@vscode/vsce/out/zip.js';
import { onPath, root, spawnable } from './setup/programs.mjs';
import { startSite } from './support/site.ts';

const MAX_VSIX_BYTES = 4_000_000;

const exec = (program, args, options) => promisify(execFile)(...spawnable(program, args, options));
const npm = (cwd, ...args) => exec(onPath('npm'), args, { cwd });
const git = (cwd, ...args) =>
  exec('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], { cwd });

describe('what is shipped', function () {
  this.timeout(600_000);
  let scratch, source, site;

  const madeFile = async (ending) =>
    path.join(
      source,
      (await readdir(source)).find((name) => name.endsWith(ending)),
    );

  // Packing rebuilds dist, which other tests are using, so it is done in a copy.
  before(async () => {
    scratch = await mkdtemp(path.join(tmpdir(), 'zhihu-package-'));
    source = path.join(scratch, 'source');
    const unwanted = /^(\.git|\.vscode-test|node_modules|dist|test[\\/]output|.*\.(vsix|tgz))$/;
    await cp(root, source, { recursive: true, filter: (file) => !unwanted.test(path.relative(root, file)) });
    await git(source, 'init');
    await git(source, 'add', '.');
    await git(source, 'commit', '--no-gpg-sign', '--no-verify', '--message', 'Copy');
    await symlink(path.join(root, 'node_modules'), path.join(source, 'node_modules'), 'junction');
    site = await startSite();
  });

  after(async () => {
    await site?.close();
    await rm(scratch, { recursive: true, force: true, maxRetries: 10 });
  });

  async function assertReadsOnceInstalled(from) {
    const project = await mkdtemp(path.join(scratch, '安装 到-'));
    await writeFile(path.join(project, 'package.json'), '{}');
    await npm(project, 'install', '--no-audit', '--no-fund', '--prefer-offline', from);
    const answer = site.standIn.world.addAnswer({ html: '<p>装好以后<b>读到</b>的回答。</p>' });
    const { stdout } = await exec(path.join(project, 'node_modules/.bin/zhihu-mcp'), ['read', answer.url], {
      cwd: project,
      env: site.env,
    });
    assert.match(stdout, /装好以后\*\*读到\*\*的回答。/);
  }

  it('reads an answer when installed from `npm pack`', async () => {
    await npm(source, 'pack');
    await assertReadsOnceInstalled(await madeFile('.tgz'));
  });

  it('reads an answer when installed from a git URL', () =>
    assertReadsOnceInstalled(`git+${pathToFileURL(source)}`));

  describe('the .vsix', () => {
    let vsix, files, manifest;

    before(async () => {
      await npm(source, 'run', 'package');
      vsix = await madeFile('.vsix');
      // The names come in lower case.
      const entries = [...(await readZip(vsix, (name) => name.startsWith('extension/')))];
      files = new Map(entries.map(([name, bytes]) => [name.replace('extension/', ''), bytes]));
      manifest = JSON.parse(files.get('package.json'));
    });

    it('is under 4 MB', async () => {
      const { size } = await stat(vsix);
      assert.ok(size < MAX_VSIX_BYTES, `${size} bytes`);
    });

    it('has its code, icon, licence, changelog and notices', () => {
      const code = [manifest.main, 'dist/index.js', 'dist/node_modules/playwright-core/package.json'];
      const papers = ['readme.md', 'license.txt', 'changelog.md', 'dist/third-party-notices.txt'];
      for (const name of [...code, manifest.icon, ...papers])
        assert.ok(files.get(path.posix.normalize(name))?.length, name);
      for (const bundled of ['zod', 'katex', 'preact', '@modelcontextprotocol/server'])
        assert.match(String(files.get('dist/third-party-notices.txt')), RegExp(`^${bundled} \\d`, 'm'));
    });

    it('gives terms for every bundled package, even one with no licence file', () => {
      const notices = String(files.get('dist/third-party-notices.txt')).split(/\n\n-{80}\n\n/);
      assert.deepEqual(
        notices.filter((notice) => !notice.includes('\n')),
        [],
      );
    });

    it('holds no test or stand-in code', () => {
      const ours = [...files].filter(([name]) => !name.startsWith('dist/node_modules/'));
      assert.ok(ours.length > 10);
      for (const [name, bytes] of ours) {
        assert.match(name, /^(dist\/|media\/|[^/]+$)/);
        assert.doesNotMatch(name, /\.(tsx?|map)$|\.test\.|stand-in/);
        if (/\.c?js$/.test(name))
          assert.doesNotMatch(String(bytes), /stand-in-session|host-resolver-rules|ignore-certificate/, name);
      }
    });

    it('runs beside the person, and in any workspace', () => {
      assert.deepEqual(manifest.extensionKind, ['ui', 'workspace']);
      assert.deepEqual(manifest.capabilities, {
        untrustedWorkspaces: { supported: true },
        virtualWorkspaces: true,
      });
    });

    it('lets an untrusted workspace change nothing but what is shown', () => {
      const settable = Object.entries(manifest.contributes.configuration.properties)
        .filter(([, { scope }]) => scope !== 'machine' && scope !== 'application')
        .map(([name]) => name.replace('zhihu.', ''));
      const harmless = ['language', 'fontSize', 'discreet', 'markUnread', 'discussions.minScore'];
      assert.deepEqual(
        settable.filter((name) => !harmless.includes(name)),
        [],
      );
    });
  });
});
