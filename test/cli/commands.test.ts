import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from '../../src/owner/connect.ts';
import { readSettings } from '../../src/store/settings.ts';
import { until } from '../support/editor/eventually.ts';
import { runCli } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

describe('the command line', () => {
  let site, standIn, samples, owner;

  before(async () => {
    site = await startSite();
    ({ standIn } = site);
    ({ samples } = standIn);
  });
  beforeEach(() => standIn.reset());
  after(async () => {
    await owner?.close();
    await site?.close();
  });

  async function output(...args) {
    const { code, stdout, stderr } = await runCli(site, args);
    assert.equal(code, 0, stdout + stderr);
    return stdout;
  }

  it('reads an article as Markdown, with a browser of its own', async () => {
    const text = await output('read', samples.article.url);
    assert.ok(
      text.startsWith(`# ${samples.article.title}\n\narticle by "${samples.article.author.name}"`),
      text,
    );
    assert.match(text, /^\$\$$/m);
    assert.doesNotMatch(text, /## Comments/);
  });

  describe('beside another owner', () => {
    before(() => (owner = connect(readSettings(site.env))).status({}));

    it('adds threads', async () => {
      const text = await output('read', samples.answer.url, '--comments');
      assert.ok(text.includes(`\n- [${samples.answerThread.id}] "${samples.answerThread.author.name}"`));
    });

    it('prints JSON', async () => {
      const { id, body, comments } = JSON.parse(
        await output('read', samples.answer.url, '--json', '--comments'),
      );
      assert.deepEqual(
        [id, typeof body, comments[0].id],
        [samples.answer.id, 'string', samples.answerThread.id],
      );
    });

    it("lets no stranger's text steer the terminal", async () => {
      const title = '题\u001b]0;x\u0007\u009b2J\u202e目';
      const { url } = standIn.world.addArticle({ title, html: `<p>${title}</p>` });
      for (const flag of ['--comments', '--json'])
        assert.doesNotMatch((await output('read', url, flag)).replaceAll('\n', ''), /[\p{Cc}\u202e]/u);
    });

    it('fails with the cause and the next step on stderr', async () => {
      const { code, stdout, stderr } = await runCli(site, ['read', samples.deletedPin.url]);
      assert.deepEqual([code, stdout], [1, '']);
      assert.match(stderr, /^NOT_FOUND: .+\n.+\n$/m);
      assert.match((await runCli(site, ['read', samples.collection.url])).stderr, /zhihu-mcp export/);
      assert.match((await runCli(site, ['reed'])).stderr, /Did you mean read/);
      const badSetting = await runCli(site, ['logout'], { env: { ZHIHU_MCP_HEADFUL: 'perhaps' } });
      assert.match(badSetting.stderr, /^INVALID_PARAM: ZHIHU_MCP_HEADFUL/);
    });

    it('takes a closed pipe calmly', async () => {
      const running = runCli(site, ['read', samples.answer.url, '--comments']);
      running.child.stdout.destroy();
      assert.deepEqual(await running, { code: 0, stdout: '', stderr: '' });
    });

    it('passes its own checks', async () => {
      assert.match(await output('doctor'), /\d+ tools/);
    });
  });

  describe('signing out and in', () => {
    before(() => owner.close());
    const codeFiles = () => readdirSync(site.home).filter((name) => name.endsWith('.png'));

    async function startLogin() {
      const running = runCli(site, ['login']);
      for (let seen = ''; !seen.includes('The code is in');) seen += await once(running.child.stderr, 'data');
      assert.equal(codeFiles().length, 1);
      return { running };
    }

    it('signs out', async () => {
      assert.equal(await output('logout'), 'Signed out.\n');
      assert.match((await runCli(site, ['read', standIn.world.addPin().url])).stderr, /NOT_LOGGED_IN/);
    });

    it('stops on Ctrl+C and leaves no code behind', async () => {
      const { running } = await startLogin();
      running.child.kill('SIGINT');
      assert.equal((await running).code, 130);
      assert.deepEqual(codeFiles(), []);
    });

    it('signs in by a code drawn in the terminal', async () => {
      const { running } = await startLogin();
      await until(() => standIn.login.code);
      standIn.login.scan();
      standIn.login.confirm();
      const { code, stdout, stderr } = await running;
      assert.deepEqual([code, stdout], [0, `Signed in as ${samples.me.name}.\n`]);
      assert.match(stderr, /█▀▀▀█|▄▄▄▄▄/);
      assert.deepEqual(codeFiles(), []);
    });
  });
});
