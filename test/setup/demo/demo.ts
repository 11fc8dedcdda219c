import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startOpenPlatform } from '../../stand-in/open-platform/server.ts';
import { scratchProfile } from '../../support/editor/launch.ts';
import { startSite } from '../../support/site.ts';
import { root } from '../programs.mjs';
import { quietSettings } from '../quiet-settings.mjs';
import { serveEditor, showDesktopEditor } from '../show-editor.mjs';
import { startFront } from './front.ts';

const PHONE_DELAY_MS = 4000;

/** No real phone can scan the stand-in's code, so after a sign-out this one does. */
async function playPhone({ login }) {
  for (let scanned; ; await sleep(500)) {
    if (login.code === scanned) continue;
    await sleep(PHONE_DELAY_MS);
    login.scan();
    await sleep(PHONE_DELAY_MS / 2);
    login.confirm();
    scanned = login.code;
  }
}

function writeLinks(folder, { samples }) {
  const links = {
    'An article': samples.article,
    'A question': samples.question,
    'An answer': samples.answer,
    'A pin': samples.pin,
    'A member': samples.author,
    'A column': samples.column,
    'Your own answer, to edit': samples.myAnswer,
    'A question to answer': samples.unanswered,
  };
  const lines = Object.entries(links).map(([label, { url }]) => `${label}\n  ${url}\n`);
  const intro =
    'Everything here is invented and served from this computer.\nSelect a link and run "Zhihu: Open URL".\n';
  writeFileSync(path.join(folder, 'links.txt'), [intro, ...lines].join('\n'));
}

/** Shows the product as built against the stand-ins, until the editor closes or Ctrl+C. */
export async function runDemo(editor) {
  const platform = await startOpenPlatform({ pieceDelayMs: 40 });
  const site = await startSite({ env: platform.env });
  const profile = scratchProfile();
  try {
    const folder = path.join(profile.folder, 'zhihu-demo');
    mkdirSync(folder);
    writeLinks(folder, site.standIn);
    profile.writeSettings({
      ...quietSettings,
      'chat.disableAIFeatures': false,
      'window.autoDetectColorScheme': true,
    });
    profile.install(root);
    profile.install(path.join(import.meta.dirname, 'opener'));
    void playPhone(site.standIn);

    const env = { ...site.env, ZHIHU_DEMO_URL: site.standIn.samples.article.url };
    if (editor.kind === 'vscode') {
      await showDesktopEditor(
        editor,
        [...profile.args, ...site.browserArgs, '--disable-workspace-trust', folder],
        env,
      );
    } else {
      const front = (address, port) => startFront(address, site.standIn.port, port);
      await serveEditor(profile, { env, folder, front, port: process.env.PORT });
    }
  } finally {
    await Promise.all([site.close(), platform.close(), profile.remove()]);
  }
}
