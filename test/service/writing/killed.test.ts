import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { connect } from '../../../src/owner/connect.ts';
import { Backups } from '../../../src/store/backups.ts';
import { readSettings } from '../../../src/store/settings.ts';
import { changeOf, useWriting } from './rig.ts';

const script = path.join(import.meta.dirname, 'doomed-owner.ts');
const outline = (html) => html.replace(/<figure.*?<\/figure>/g, '图').replace(/<[^>]*>/g, '');
const isSave = ({ method, path }) => method === 'POST' && path.endsWith('/draft');

/** A step that the owner reports, or a request at which it is killed, before or after the site has acted on it. */
const moments = {
  'after the guards': { step: 'Opening the editor' },
  'after the journal': { step: 'Putting the text in' },
  'during an upload': { request: '/uploaded_images' },
  'as a part of the text is saved': { request: isSave, acted: true, quirks: { autosaveDelayMs: 50 } },
  'before the read-back': { step: 'Checking the draft that Zhihu saved' },
  'before the click': { step: 'Publishing' },
  'with the click on its way': { request: '/content/publish' },
  'once the click has landed': { request: '/content/publish', acted: true },
};

describe('an owner that is killed during a write', () => {
  const rig = useWriting({ owner: false });

  async function killDuring(method, change, { step = '', request, acted, quirks }) {
    Object.assign(rig.editor.quirks, quirks);
    const args = ['--import=tsx', script, method, JSON.stringify(change), step];
    const child = spawn(process.execPath, args, { env: rig.site.env, stdio: 'inherit' });
    const ended = once(child, 'exit');
    if (request) {
      rig.standIn.failOnce(request, async (_, next) => {
        if (acted) await next();
        child.kill('SIGKILL');
        return new Promise(() => {});
      });
    }
    assert.deepEqual(await ended, [null, 'SIGKILL']);
  }

  async function retry(method, change) {
    const zhihu = connect(readSettings(rig.site.env));
    return zhihu[method](change).finally(() => zhihu.close());
  }

  for (const [name, moment] of Object.entries(moments)) {
    it(`${name}: an append loses nothing, and is made whole and once`, async () => {
      const answer = rig.myAnswer();
      const before = answer.html;
      const change = changeOf(answer, `前半\n\n![](p${answer.id}.png)\n\n后半`, { mode: 'append' });
      await killDuring('submitEdit', change, moment);

      const whole = '先烧水。再放茶。前半图后半';
      assert.ok(answer.html === before || outline(answer.html) === whole, answer.html);
      const backups = new Backups(rig.site.home);
      const backup = backups.list().find(({ answer_id }) => answer_id === answer.id);
      assert.equal(backups.read(backup.name, 'answer').html, before);

      await retry('submitEdit', change);
      assert.ok(answer.html.startsWith(before));
      assert.deepEqual([outline(answer.html), rig.editor.publishes.length], [whole, 1]);
    });
  }

  for (const name of [
    'as a part of the text is saved',
    'with the click on its way',
    'once the click has landed',
  ]) {
    it(`${name}: a new answer is published whole and once`, async () => {
      const question = rig.question();
      const change = changeOf(question, `前半\n\n![](p${question.id}.png)\n\n后半`);
      await killDuring('publish', change, moments[name]);
      const { answer_url } = await retry('publish', change);
      const answers = rig.standIn.world.answersTo(question).map(({ url, html }) => [url, outline(html)]);
      assert.deepEqual([answers, rig.editor.publishes.length], [[[answer_url, '前半图后半']], 1]);
    });
  }
});
