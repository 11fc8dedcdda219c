import { existsSync } from 'node:fs';
import { chmod, cp, readdir, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';

process.chdir(import.meta.dirname);

const common = { bundle: true, minify: true, logLevel: 'warning' };
const node = { ...common, platform: 'node', target: 'node20', external: ['vscode', 'playwright-core'] };

/** The stdio server and command line. Split, so that each command parses only the code it runs. */
async function buildCommandLine() {
  await build({
    ...node,
    entryPoints: ['src/index.ts'],
    outdir: 'dist',
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    // Keeps a JSON Schema validator that we do not use out of the server's start.
    alias: { '@modelcontextprotocol/server/_shims': './src/mcp/sdk-runtime.ts' },
    // Bundled CommonJS packages expect these two.
    define: { __filename: 'import.meta.url' },
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
  await chmod('dist/index.js', 0o755);
}

const buildExtension = () =>
  build({
    ...node,
    entryPoints: ['src/vscode/extension.ts'],
    outfile: 'dist/extension.cjs',
    format: 'cjs',
    supported: { 'dynamic-import': false },
  });

/** Each `webview/<page>/main.tsx` becomes `dist/webview/<page>.js`, with its styles beside it. */
async function buildWebviews() {
  const pages = (await readdir('webview')).filter((page) => existsSync(`webview/${page}/main.tsx`));
  await build({
    ...common,
    entryPoints: Object.fromEntries(pages.map((page) => [page, `webview/${page}/main.tsx`])),
    outdir: 'dist/webview',
    format: 'esm',
    splitting: true,
    target: 'chrome130',
    // Chromium takes the first font format on offer, so the others are left out.
    loader: { '.woff2': 'file', '.woff': 'empty', '.ttf': 'empty' },
  });
}

/** Playwright finds its data beside its own files, so it is copied and not bundled. */
async function copyPlaywright() {
  const source = path.dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  const unused = ['types', path.join('lib', 'vite')].map((folder) => path.join(source, folder));
  await cp(source, 'dist/node_modules/playwright-core', { recursive: true, filter: (file) => !unused.includes(file) });
}

await rm('dist', { recursive: true, force: true });
await Promise.all([buildCommandLine(), buildExtension(), buildWebviews(), copyPlaywright()]);
