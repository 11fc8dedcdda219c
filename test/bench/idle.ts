import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { browsersOf, ownerOf } from '../support/processes.ts';
import { newAnswer, withSite } from './measure.ts';
import { withEditor } from './screen.ts';

const IDLE_MS = 5.5 * 60_000;

const ps = (field, pid) => Number(execFileSync('ps', ['-o', `${field}=`, '-p', pid], { encoding: 'utf8' }));
const megabytes = (pid) => Math.round((ps('rss', pid) * 1024) / 1e6);

const extensionHosts = () =>
  execFileSync('ps', ['-axww', '-o', 'pid=,args='], { encoding: 'utf8', maxBuffer: Infinity })
    .split('\n')
    .filter((line) => line.includes('--type=extensionHost'))
    .map((line) => parseInt(line));

/** The same editor, restarted with no extension of ours, gives the floor. */
async function measure(site, editor) {
  for (let count = 0; count < 3; count++) await editor.open(newAnswer(site, { comments: 10 }), 2);
  await sleep(IDLE_MS);
  const used = megabytes(ownerOf(site.home).pid);
  const browsers = browsersOf(site.home).length;
  const before = extensionHosts();
  await editor.command('Extensions: Disable All Installed Extensions');
  await editor.reload();
  await sleep(45_000);
  const bare = megabytes(extensionHosts().find((pid) => !before.includes(pid)));
  const result = `${browsers} browsers; ${used - bare} MB added to the extension host`;
  return [['Memory after 5 idle minutes', result, `${bare} MB without it`, 'No browser; 60 MB']];
}

export async function* idle() {
  yield* await withSite((site) => withEditor(site, (editor) => measure(site, editor)));
}
