// Behind the npm scripts. It starts on a fresh clone, so nothing here may import a package at load time.
import path from 'node:path';
import { cache, editorProfile } from './editors.mjs';
import { ensureChromium, ensureEditor, ensurePackages, ensureTestDesktop, hasDesktop } from './install.mjs';
import { announce, attempt, readJson, root, run } from './programs.mjs';
import { serveEditor, showDesktopEditor } from './show-editor.mjs';
import { mochaArguments } from './test-files.mjs';

/** code-server keeps part of its state in the browser, by address, so the port stays the same. */
const START_PORT = 18_080;

const installed = (file) => path.join(root, 'node_modules', file);
const node = (args) => attempt(process.execPath, args);

function ensureUsersBrowser() {
  if (!process.env.ZHIHU_MCP_BROWSER_PATH) ensureChromium();
}

/** Runs Node with an editor and a browser to drive. A desktop editor needs a screen, if only a virtual one. */
async function withTestRig(args) {
  ensureChromium();
  ensureTestDesktop();
  const { kind } = await ensureEditor({ forTests: true });
  process.env.ZHIHU_EDITOR = kind;
  const needsScreen = kind === 'vscode' && process.platform === 'linux' && !hasDesktop();
  return needsScreen ? attempt('xvfb-run', ['-a', process.execPath, ...args]) : node(args);
}

const scripts = {
  async start() {
    ensureUsersBrowser();
    const editor = await ensureEditor();
    if (editor.command) return showDesktopEditor(editor, [`--extensionDevelopmentPath=${root}`], process.env);
    const profile = editorProfile(path.join(cache, `${editor.kind}-profile`));
    profile.install(root);
    return editor.executable
      ? showDesktopEditor(editor, profile.args, process.env)
      : serveEditor(profile, { env: process.env, port: process.env.PORT ?? START_PORT });
  },

  async demo() {
    ensureChromium();
    const editor = await ensureEditor();
    const { register } = await import('tsx/esm/api');
    register();
    const { runDemo } = await import('./demo/demo.ts');
    await runDemo(editor);
  },

  test: (args) =>
    withTestRig([
      installed('mocha/bin/mocha.js'),
      ...['--exit', '--reporter', path.join(import.meta.dirname, 'reporter.cjs')],
      ...mochaArguments(args),
    ]),

  bench: (args) => withTestRig(['--import=tsx', 'test/bench/main.ts', ...args]),

  package(args) {
    // The Marketplace shows the README's picture and links only once vsce has pointed them at a repository.
    const { repository } = readJson(path.join(root, 'package.json'));
    const unhosted = repository ? [] : ['--allow-missing-repository', '--no-rewrite-relative-links'];
    return node([installed('@vscode/vsce/vsce'), 'package', '--no-dependencies', ...unhosted, ...args]);
  },

  cli(args) {
    ensureUsersBrowser();
    return node(['dist/index.js', ...args]);
  },
};

try {
  const [name, ...args] = process.argv.slice(2);
  if (!Object.hasOwn(scripts, name)) throw new Error(`Name one of: ${Object.keys(scripts).join(', ')}.`);
  ensurePackages();
  run(process.execPath, ['esbuild.mjs']);
  process.exit((await scripts[name](args)) ?? 0);
} catch (error) {
  announce(error.message);
  process.exit(1);
}
