import { existsSync } from 'node:fs';
import { chmod, cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';

process.chdir(import.meta.dirname);

// Everything is split into chunks, so that each command, feature or page parses only the code that it runs.
const common = {
  bundle: true,
  minify: true,
  format: 'esm',
  splitting: true,
  metafile: true,
  logLevel: 'warning',
};

/** An ES module gets `vscode` by `require`, which works in every editor of the family. */
const requireVscode = {
  name: 'require-vscode',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^vscode$/ }, ({ namespace }) =>
      namespace === 'editor' ? { external: true } : { path: 'vscode', namespace: 'editor' },
    );
    onLoad({ filter: /^vscode$/, namespace: 'editor' }, () => ({
      contents: "module.exports = require('vscode');",
    }));
  },
};

/** The stdio server with the command line, and the extension. They share their chunks. */
async function buildNode() {
  const result = await build({
    ...common,
    entryPoints: { index: 'src/index.ts', editor: 'src/vscode/extension.ts' },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    platform: 'node',
    target: 'node20',
    external: ['playwright-core'],
    plugins: [requireVscode],
    // Keeps a JSON Schema validator that we do not use out of the server's start.
    alias: { '@modelcontextprotocol/server/_shims': './src/mcp/sdk-runtime.ts' },
    // Bundled CommonJS packages expect these two.
    define: { __filename: 'import.meta.url' },
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
  await chmod('dist/index.js', 0o755);
  await writeFile(
    'dist/extension.cjs',
    `const editor = import('./editor.js');
exports.activate = async (context) => (await editor).activate(context);
exports.deactivate = async () => (await editor).deactivate();
`,
  );
  return result;
}

/** Each `webview/<page>/main.tsx` becomes `dist/webview/<page>.js`, with its styles beside it. */
async function buildWebviews() {
  const pages = (await readdir('webview')).filter((page) => existsSync(`webview/${page}/main.tsx`));
  return build({
    ...common,
    entryPoints: Object.fromEntries(pages.map((page) => [page, `webview/${page}/main.tsx`])),
    outdir: 'dist/webview',
    target: 'chrome130',
    // Chromium takes the first font format on offer, so the others are left out.
    loader: { '.woff2': 'file', '.woff': 'empty', '.ttf': 'empty' },
  });
}

/** Playwright finds its data beside its own files, so it is copied, with its own notices, and not bundled. */
async function copyPlaywright() {
  const source = path.dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  const unused = ['types', path.join('lib', 'vite')].map((folder) => path.join(source, folder));
  const target = 'dist/node_modules/playwright-core';
  await cp(source, target, { recursive: true, filter: (file) => !unused.includes(file) });
  // V8 keeps these sources in memory. In ASCII and without spaces, they take 9 MB less.
  await build({
    entryPoints: ['coreBundle.js', 'utilsBundle.js'].map((file) => path.join(source, 'lib', file)),
    outdir: `${target}/lib`,
    minifyWhitespace: true,
    logLevel: 'error',
  });
}

async function noticeOf(folder) {
  const { name, version, license, author, repository } = JSON.parse(
    await readFile(`${folder}/package.json`, 'utf8'),
  );
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(`${folder}/${file}`, 'utf8')));
  if (texts.length === 0) {
    texts.push(`By ${author?.name ?? author ?? 'its contributors'}. Source: ${repository?.url ?? repository ?? name}
The package has no licence file. Its terms: https://spdx.org/licenses/${license}.html`);
  }
  return [`${name} ${version} (${license})`, ...texts.map((text) => text.trim())].join('\n\n');
}

/** The licence of every package that went into a bundle. */
async function writeNotices(results) {
  const inputs = results.flatMap(({ metafile }) =>
    Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  );
  const folders = inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = await Promise.all([...new Set(folders)].sort().map(noticeOf));
  await writeFile('dist/THIRD-PARTY-NOTICES.txt', notices.join(`\n\n${'-'.repeat(80)}\n\n`));
}

await rm('dist', { recursive: true, force: true });
const [node, webviews] = await Promise.all([buildNode(), buildWebviews(), copyPlaywright()]);
await writeNotices([node, webviews]);
