import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/editor.ts';
import { browsersOf, ownerOf } from '../support/processes.ts';
import { newAnswer, withSite } from './measure.ts';
import { withEditor } from './screen.ts';

const IDLE_MS = 6 * 60_000;

const ps = (field, pid) => Number(execFileSync('ps', ['-o', `${field}=`, '-p', pid], { encoding: 'utf8' }));
const megabytes = (pid) => Math.round((ps('rss', pid) * 1024) / 1e6);

/** Restarts the editor's extension host without our extension, and gives its process id. */
async function bareHost(site, editor) {
  const ours = await eventually(() => ownerOf(site.home).pid);
  const server = String(ps('ppid', ours));
  await editor.command('Extensions: Disable All Installed Extensions');
  await editor.reload();
  await sleep(10_000);
  return Number(execFileSync('pgrep', ['-n', '-P', server, '-f', 'type=extensionHost']));
}

async function measure(site, editor, bare) {
  for (let count = 0; count < 3; count++) await editor.open(newAnswer(site, { comments: 10 }), 2);
  await sleep(IDLE_MS);
  const [used, floor] = [ownerOf(site.home).pid, bare].map(megabytes);
  const result = `${browsersOf(site.home).length} browsers; ${used - floor} MB added to the extension host`;
  return [['Memory after 5 idle minutes', result, `${floor} MB without it`, 'No browser; 60 MB']];
}

const withOwnEditor = (work) => withSite((site) => withEditor(site, (editor) => work(site, editor)));

/** A second editor, idle for just as long, gives the floor. */
export async function* idle() {
  yield* await withOwnEditor(async (...second) => {
    const bare = await bareHost(...second);
    return withOwnEditor((site, editor) => measure(site, editor, bare));
  });
}
