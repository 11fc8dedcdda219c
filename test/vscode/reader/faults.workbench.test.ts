import assert from 'node:assert/strict';
import { figure } from '../../stand-in/content/markup.ts';
import { eventually, until } from '../../support/editor.ts';
import { startDesktop } from '../../support/processes.ts';
import { connectTo } from '../../support/service.ts';
import { numberedParagraphs, useReader } from './support.ts';

describe('the reader when Zhihu is slow, unreachable or refusing', () => {
  let desktop;
  before(async () => (desktop = await startDesktop()));
  const reader = useReader({ editorOptions: () => ({ env: desktop.env }) });
  after(() => desktop?.close());

  const addAnswer = (text, html = `<p>${text}</p>`) =>
    reader.standIn.world.addAnswer({ question: reader.standIn.world.addQuestion({ title: text }), html });
  const closeTab = () => reader.editor.command('View: Close All Editors');

  /** Holds matching replies until the returned function is called. */
  function holdReplies(match) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    reader.standIn.fail(match, (_, next) => released.then(next));
    return release;
  }

  /** Reads an item, then signs in anew, which empties the cache and leaves the library. */
  async function keepOnly(item) {
    await reader.read(item);
    await reader.page.locator('.list-end').waitFor();
    await closeTab();
    await withService((zhihu) => zhihu.logout({}));
    await signIn();
  }

  async function withService(work) {
    const zhihu = connectTo(reader.site);
    return work(zhihu).finally(() => zhihu.close());
  }

  /** As an agent would, from another process. */
  const signIn = () =>
    withService((zhihu) =>
      zhihu.login(
        { by: 'qr' },
        {
          onProgress({ login }) {
            if (login?.state !== 'qr') return;
            reader.standIn.login.scan();
            reader.standIn.login.confirm();
          },
        },
      ),
    );

  it('reads afresh on Refresh, and keeps the text when that fails', async () => {
    const answer = addAnswer('旧的说法');
    await reader.read(answer);
    answer.html = '<p>新的说法</p>';
    await reader.button('Refresh').click();
    await reader.sees('新的说法');

    reader.standIn.switches.offline = true;
    await reader.button('Refresh').click();
    for (const place of ['[role=alert]', '.toolbar'])
      await reader.page.locator(place, { hasText: 'Zhihu could not be reached' }).waitFor();
    await reader.sees('新的说法');
    reader.standIn.switches.offline = false;
    await reader.button('Try Again').click();
    await reader.counts('[role=alert]', 0);
  });

  it('marks pictures that did not load, and tries them again on a click or Refresh', async () => {
    const mend = reader.standIn.fail('zhimg.com', 'server-error');
    await reader.read(addAnswer('缺图', figure('缺一', '一') + figure('缺二', '二')));
    await reader.counts('.missing-picture', 2);
    mend();
    for (const [index, button] of ['Picture not loaded. Try again', 'Refresh'].entries()) {
      await reader.button(button).click();
      await reader.counts('.missing-picture', 1 - index);
      const picture = reader.page.locator('.body img').nth(index);
      await until(() => picture.evaluate((image) => image.naturalWidth));
    }
  });

  it('keeps a failure of the comments to the comments', async () => {
    const answer = addAnswer('评论出错');
    reader.standIn.world.addComment(answer, { html: '终于来了' });
    const mend = reader.standIn.fail('root_comment', 'server-error');
    await reader.read(answer);
    await reader.page.locator('.listing [role=alert]').waitFor();
    mend();
    await reader.button('Try Again').click();
    await reader.sees('终于来了');
  });

  it('drops a slow read, and its comments, when the person moves on', async () => {
    const [slow, quick] = [addAnswer('慢的'), addAnswer('快的')];
    reader.standIn.world.addComment(slow, {});
    const release = holdReplies(slow.id);
    await reader.open(slow.url);
    await reader.sees('Loading…');
    await reader.open(quick.url);
    await reader.page.getByRole('button', { name: 'Back', disabled: false }).waitFor();
    release();
    await reader.showsTitle('快的');
    await reader.sees('No comments yet.');
    assert.deepEqual(reader.requests('root_comment'), []);
  });

  it('shows a kept copy at once, then the new text at the same place', async () => {
    const answer = addAnswer('读过的', numberedParagraphs(80));
    await keepOnly(answer);
    answer.html = `${'<p>新加的开头</p>'.repeat(10)}${answer.html}`;
    const release = holdReplies(answer.id);
    await reader.read(answer);
    const place = await reader.scroll(2000);
    release();
    await reader.counts('.body > p', 90);
    await eventually(async () => assert.equal(await reader.topText(), place));
    await reader.counts('.notice', 0);
  });

  it('opens a starred item offline, marked with its date', async () => {
    const answer = addAnswer('离线也能读');
    await reader.read(answer);
    await reader.button('Star').click();
    await reader.page.getByRole('button', { name: 'Star', pressed: true }).waitFor();
    await keepOnly(answer);
    reader.standIn.switches.offline = true;
    await reader.read(answer);
    await reader.sees(new RegExp(`Saved copy from .*${new Date().getFullYear()}`));
    await reader.page.getByRole('button', { name: 'Star', pressed: true }).waitFor();
  });

  it('loads by itself after a sign-in made elsewhere', async () => {
    await withService((zhihu) => zhihu.logout({}));
    await reader.open(addAnswer('登录后可见').url);
    await reader.button('Sign In').waitFor();
    await signIn();
    await reader.showsTitle('登录后可见');
  });

  it('shows a paced wait', async () => {
    const answer = addAnswer('排队');
    const slowed = connectTo(reader.site, {
      ZHIHU_MCP_MIN_INTERVAL_MS: '12000',
    });
    try {
      await slowed.content({ link: { type: 'answer', id: addAnswer('先到').id } });
      await reader.open(answer.url);
      await reader.sees(/Waiting, to keep to a person’s pace: \d+ s/);
      await reader.showsTitle('排队');
    } finally {
      await slowed.close();
    }
  });

  it('offers the window at a block, and loads by itself once the hold has ended', async () => {
    const answer = addAnswer('解除后可见');
    reader.standIn.failOnce(answer.id, 'blocked');
    await reader.open(answer.url);
    await reader.button('Show Browser Window').click();
    await reader.showsTitle('解除后可见');
  });
});
