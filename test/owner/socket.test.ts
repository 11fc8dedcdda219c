import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import path from 'node:path';
import { MAX_HELLO_BYTES, openChannel, PROTOCOL } from '../../src/owner/protocol.ts';
import { readSettings } from '../../src/store/settings.ts';
import { eventually, until } from '../support/editor/eventually.ts';
import { browsersOf, ownerOf } from '../support/processes.ts';
import { connectTo, linkTo } from '../support/service.ts';
import { startSite } from '../support/site.ts';

describe("the owner's socket", () => {
  let site, owner, open;

  function join(env) {
    open.push(connectTo(site, env));
    return open.at(-1);
  }

  /** Speaks the protocol by hand, as another version of the program would. */
  function dial() {
    const { address, token } = ownerOf(site.home);
    const socket = connect(address);
    const channel = openChannel(socket, () => Infinity);
    channel.listen();
    open.push({ close: () => socket.destroy() });
    const hello = (change) =>
      channel.sendRequest('hello', {
        token,
        protocol: PROTOCOL,
        settings: readSettings(site.env),
        ...change,
      });
    return { socket, channel, hello };
  }

  beforeEach(async () => {
    site = await startSite();
    open = [];
    owner = join();
    await owner.status({});
  });

  afterEach(async () => {
    for (const connection of open.reverse()) await connection.close();
    await site.close();
  });

  it('starts no browser and sends no request just to connect', async () => {
    assert.equal((await join().status({})).login, 'unknown');
    assert.deepEqual([browsersOf(site.home), site.standIn.log], [[], []]);
  });

  it('is private to the user, and answers nothing without the token', async () => {
    const folder = path.join(site.home, 'owner');
    const modeOf = (file) => statSync(path.join(folder, file)).mode & 0o777;
    assert.deepEqual(['.', ...readdirSync(folder)].map(modeOf), [0o700, 0o600, 0o600]);
    await assert.rejects(dial().hello({ token: 'guess' }));
    await assert.rejects(dial().channel.sendRequest('call', { id: 1, method: 'status', input: {} }));
    await assert.rejects(dial().hello({ settings: 'x'.repeat(4 * MAX_HELLO_BYTES) }));
    assert.deepEqual(await dial().hello({}), { ok: true });
  });

  it('drops garbage, and validates what it is asked', async () => {
    const { socket } = dial();
    socket.write('Content-Length: 3\r\n\r\n{{{');
    await once(socket, 'close');
    await assert.rejects(join().content({ link: { type: 'answer', id: '../me' } }), {
      code: 'INVALID_PARAM',
    });
  });

  it('refuses a process with another profile folder', async () => {
    const other = join({ ZHIHU_MCP_PROFILE_DIR: path.join(site.home, 'other') });
    await assert.rejects(other.status({}), { code: 'BROWSER_ERROR', message: /is using the profile/ });
  });

  it('works in a long, non-ASCII home folder', async () => {
    const env = { ZHIHU_MCP_HOME: path.join(site.home, '知乎 的家'.repeat(12)) };
    const [first, second] = [join(env), join(env)];
    await first.status({});
    assert.equal((await second.status({})).login, 'signed_out');
    const { address } = ownerOf(env.ZHIHU_MCP_HOME);
    await second.close();
    await first.close();
    assert.ok(!existsSync(path.dirname(address)));
  });

  it("carries progress and cancellation, under the guest's stricter pace", async () => {
    const { answer, myAnswer } = site.standIn.samples;
    const guest = join({ ZHIHU_MCP_MIN_INTERVAL_MS: '20000' });
    guest.watch();
    let requests = 0;
    await guest.content(linkTo('answer', answer), { onRequest: () => requests++ });
    const stop = new AbortController();
    const progress = [];
    const read = guest.content(linkTo('answer', myAnswer), {
      signal: stop.signal,
      onProgress: ({ message }) => progress.push(message.en),
    });
    await until(() => guest.statuses.at(-1).waiting_until > Date.now());
    assert.match(progress.join(), /Waiting \d+ s/);
    stop.abort();
    await assert.rejects(read, { code: 'CANCELLED' });
    await eventually(() => assert.equal(guest.statuses.at(-1).waiting_until, null));
    assert.deepEqual([requests, site.standIn.paced().length], [1, 1]);
  });

  it('hands over to a newer protocol when idle, and says why not otherwise', async () => {
    assert.match((await dial().hello({ protocol: PROTOCOL - 1 })).message, /newer version/);

    site.standIn.fail(site.standIn.samples.answer.id, 'stall');
    const stop = new AbortController();
    const read = owner.content(linkTo('answer', site.standIn.samples.answer), { signal: stop.signal });
    await eventually(() => assert.equal(site.standIn.paced().length, 1));
    assert.match((await dial().hello({ protocol: PROTOCOL + 1 })).message, /older version and is busy/);
    stop.abort();
    await assert.rejects(read);

    const newer = dial();
    assert.deepEqual(await newer.hello({ protocol: PROTOCOL + 1 }), { leaving: true });
    await once(newer.socket, 'close');
    assert.deepEqual([ownerOf(site.home), browsersOf(site.home)], [null, []]);
  });

  it('lets a watching window take over by itself', async () => {
    const window = join();
    window.watch();
    await eventually(() => assert.equal(window.statuses.length, 1));
    await owner.close();
    await eventually(() => assert.match(window.log.join(), /owner: this process/));
  });
});
