import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { deserialize } from 'node:v8';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { downloadVsCode } from '../../setup/editors.mjs';
import { root } from '../../setup/programs.mjs';
import {
  desktopArgs,
  editorEnv,
  launchCodeServer,
  scratchProfile,
  testSettings,
  usesCodeServer,
} from './launch.ts';

/** Bundling to CommonJS would otherwise lose each file's own place. */
const keepImportMeta = {
  name: 'keep-import-meta',
  setup(bundler) {
    bundler.onLoad({ filter: /\.(ts|mjs)$/ }, async ({ path: file }) => ({
      loader: 'ts',
      contents: (await readFile(file, 'utf8'))
        .replaceAll('import.meta.url', () => JSON.stringify(pathToFileURL(file)))
        .replaceAll('import.meta.dirname', () => JSON.stringify(path.dirname(file))),
    }));
  },
};

/** The bundle lies inside the extension's folder, so that its `vscode` is the extension's own. */
async function bundle(file) {
  const outfile = path.join(root, 'test', 'output', 'host', `${file}.cjs`);
  const contents = `import { runInHost } from './test/support/editor/host-runner.ts';
    export const run = () => runInHost(() => import(${JSON.stringify(path.join(root, file))}));`;
  await build({
    stdin: { contents, resolveDir: root },
    outfile,
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha', 'playwright-core', 'esbuild'],
    plugins: [keepImportMeta],
  });
  return outfile;
}

function useStandIn(standIn, { action, member, value, args }) {
  const names = member.split('.');
  const last = names.pop();
  const holder = names.reduce((object, name) => object[name], standIn);
  if (action === 'set') holder[last] = value;
  return action === 'call' ? holder[last](...args) : holder[last];
}

/** The other end of host.ts. */
async function startControl(standIn) {
  const secretPath = `/${randomUUID()}`;
  const server = createServer(async (request, response) => {
    if (request.url !== secretPath) return response.writeHead(404).end();
    try {
      const message = deserialize(await buffer(request));
      const result =
        message.action === 'report'
          ? server.emit('report', message.results)
          : await useStandIn(standIn, message);
      response.end(JSON.stringify({ result }));
    } catch (error) {
      response.writeHead(500).end(error.stack);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, address: `http://127.0.0.1:${server.address().port}${secretPath}` };
}

/** Runs one *.host.ts file in a new editor, and returns each of its tests' results. */
export async function runHostFile(site, file, timeoutMs) {
  const paths = { extensionDevelopmentPath: root, extensionTestsPath: await bundle(file) };
  const control = await startControl(site.standIn);
  const env = editorEnv(site, { ZHIHU_TEST_CONTROL: control.address });
  const profile = scratchProfile();
  profile.writeSettings(testSettings);
  const reported = once(control.server, 'report', { signal: AbortSignal.timeout(timeoutMs) });
  let editor;
  try {
    if (usesCodeServer()) {
      editor = await launchCodeServer(site, profile, { env, folder: profile.workspace, payload: paths });
    } else {
      await runTests({
        ...paths,
        vscodeExecutablePath: await downloadVsCode(),
        extensionTestsEnv: env,
        launchArgs: desktopArgs(site, profile, profile.workspace),
      });
    }
    const [results] = await reported;
    return results;
  } finally {
    await editor?.close();
    control.server.close();
    await profile.remove();
  }
}
