import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, startEditor } from '../../support/editor.ts';
import { sideBarOf } from '../../support/editor/side-bar.ts';
import { runCli } from '../../support/mcp.ts';
import { startSite } from '../../support/site.ts';

describe('the side bar', () => {
  let site, standIn, samples, editor, sideBar;
  const avatars = { underWay: 0, mostAtOnce: 0 };
  const asked = (part) => standIn.paced().filter(({ url }) => url.includes(part));
  const heading = (name) => editor.webview().getByRole('heading', { name }).first().waitFor();
  const unreadBadge = () => editor.page.locator('.activitybar .badge[aria-label*="unread"]');
  const unreadCount = async () => Number(await unreadBadge().textContent());
  const showsLabels = (view, check) => eventually(async () => check(await sideBar.labels(view)));

  before(async () => {
    site = await startSite();
    ({ standIn } = site);
    ({ samples } = standIn);
    editor = await startEditor(site, { viewport: { width: 1280, height: 1400 } });
    sideBar = sideBarOf(editor);
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') await editor.screenshot(`${this.currentTest.title}.png`);
    standIn.reset();
  });
  after(async () => {
    await editor?.close();
    await site?.close();
  });

  it('sends nothing until it is opened, then reads only the followees and one page of the feed', async () => {
    await editor.page.locator('.statusbar-item', { hasText: 'Zhihu' }).waitFor();
    assert.deepEqual(standIn.log, []);
    await sideBar.open();
    await sideBar.row('Followees', samples.author.name).locator('[aria-label*="unread"]').waitFor();
    const lists = standIn.paced().filter(({ kind, path }) => kind === 'api' && path !== '/api/v4/me');
    assert.deepEqual(
      lists.map(({ path }) => path),
      [`/api/v4/members/${samples.me.token}/followees`, '/api/v3/moments'],
    );
    assert.ok(standIn.paced().length <= 4);
  });

  it('pages the followees, filters them and pins a favourite to the top', async () => {
    const { followees } = samples.me;
    standIn.fail('_l.png', async (request, next) => {
      avatars.mostAtOnce = Math.max(avatars.mostAtOnce, ++avatars.underWay);
      await sleep(50);
      avatars.underWay--;
      return next();
    });
    await sideBar.only('Followees');
    await sideBar.click('Followees', 'Load more');
    await sideBar.row('Followees', '40 / 45').waitFor();
    // The keyboard goes on from the first new row.
    await sideBar.pane('Followees').locator('.focused', { hasText: followees[20].name }).waitFor();
    await sideBar.menu('Followees', 'Load more', 'Load All');
    await showsLabels('Followees', (labels) =>
      assert.deepEqual(
        labels,
        followees.map(({ name }) => name),
      ),
    );

    await editor.command('Zhihu: Filter Followees');
    await editor.answer('山海', 'Filter the loaded');
    await showsLabels('Followees', (labels) => assert.deepEqual(labels, [samples.org.name]));
    await sideBar.menu('Followees', samples.org.name, 'Pin to Top');
    await sideBar.titleButton('Followees', 'Clear Filter');
    await showsLabels('Followees', (labels) => {
      assert.deepEqual(labels.slice(0, 2), [samples.org.name, samples.author.name]);
      assert.equal(labels.length, followees.length);
    });
    assert.equal(asked('/followees').length, 2);
  });

  it('has fetched the avatars one at a time, so that they take one tab of the browser', async () => {
    const last = sideBar.row('Followees', samples.me.followees.at(-1).name);
    await last.locator('[style*="avatars"]').waitFor();
    assert.equal(avatars.mostAtOnce, 1);
  });

  it('walks from a followee to an article to its replies, and clears its unread mark', async () => {
    const { author, article, thread } = samples;
    await sideBar.expand('Followees', author.name);
    await sideBar.row('Followees', article.title).locator('[aria-label*="unread"]').waitFor();
    await sideBar.expand('Followees', 'Articles');
    await sideBar.settledRow('Followees', '数学小札');
    await sideBar
      .pane('Followees')
      .locator('.monaco-list-row[aria-level="3"]', { hasText: article.title })
      .click();
    await heading(article.title);
    await showsLabels('Followees', (labels) =>
      assert.equal(labels.filter((label) => label === article.title).length, 1),
    );

    const reader = editor.webview();
    await reader.locator('.listing').scrollIntoViewIfNeeded();
    await reader
      .getByRole('button', { name: /Show (more|\d+) replies/ })
      .first()
      .click();
    await reader.locator('.replies .comment', { hasText: thread.replies[12].author.name }).first().waitFor();
    assert.equal(asked(`/comment/${thread.id}/child_comment`).length, 1);
  });

  it('drops the mark of what an agent has read, at a Refresh that brings nothing new', async () => {
    const before = await unreadCount();
    assert.equal((await runCli(site, ['read', samples.pin.url])).code, 0);
    await sideBar.titleButton('Followees', 'Refresh');
    await eventually(async () => assert.equal(await unreadCount(), before - 1));
  });

  it('brings the marks back when they are switched on again', async () => {
    const before = await unreadCount();
    editor.changeSettings({ 'zhihu.markUnread': false });
    await unreadBadge().waitFor({ state: 'hidden' });
    editor.changeSettings({ 'zhihu.markUnread': true });
    await unreadBadge().waitFor();
    await eventually(async () => assert.equal(await unreadCount(), before));
  });

  it('marks everything as read', async () => {
    await sideBar.titleButton('Followees', 'Mark All as Read');
    await eventually(async () =>
      assert.equal(await editor.page.locator('.sidebar [aria-label*="unread"]').count(), 0),
    );
  });

  it('walks from the hot list to a question to its next answer', async () => {
    const { question, answer } = samples;
    const second = standIn.world.answersTo(question)[1];
    await sideBar.only('Feeds');
    await sideBar.expand('Feeds', 'Hot');
    await sideBar.click('Feeds', question.title);
    await heading(question.title);
    await editor.webview().locator(`a[href="${answer.url}"]`).first().click();
    await editor.webview().getByText('Next Answer', { exact: true }).click();
    await editor.webview().locator('header', { hasText: second.author.name }).first().waitFor();
  });

  it('copies a link', async () => {
    await sideBar.menu('Feeds', samples.question.title, 'Copy Link');
    await eventually(async () => assert.equal(await editor.clipboard(), samples.question.url));
  });

  it('says why a list failed, and tries again only when asked', async () => {
    const mend = standIn.fail('/recommend', 'server-error');
    await sideBar.expand('Feeds', 'Recommended');
    await sideBar.row('Feeds', 'Something went wrong').waitFor();
    mend();
    await sideBar.click('Feeds', /^Try Again/);
    await sideBar.row('Feeds', samples.video.title).waitFor();
  });

  it('lists my collections, exports from them, and lists a column added by its link', async () => {
    await sideBar.only('Collections');
    await sideBar.expand('Collections', 'My Collections');
    await sideBar.expand('Collections', samples.collection.title);
    await sideBar.menu('Collections', samples.pin.title, 'Export to Markdown');
    await editor.pick('Text and pictures');
    await editor.pick('/zhihu');
    await editor.notification('Exported 1 item').waitFor();

    await editor.command('Zhihu: Add Collection or Column');
    await editor.answer(`看看这个专栏（${samples.column.url}）`, 'A link to a collection');
    await sideBar.expand('Collections', samples.column.title);
    await sideBar.row('Collections', samples.video.title).waitFor();
    await sideBar.menu('Collections', samples.column.title, 'Remove from This List');
    await sideBar.row('Collections', samples.column.title).waitFor({ state: 'detached' });
  });

  it('searches Zhihu with filters, sending one request for each search', async () => {
    await editor.command('Zhihu: Search');
    await editor.quickInput.getByRole('button', { name: 'Search Filters' }).click();
    await editor.pick('Most upvoted');
    await editor.answer('傅里叶', 'to confirm');
    await sideBar.row('Zhihu Search', samples.video.title).waitFor();

    await sideBar.titleButton('Zhihu Search', 'Search Filters');
    await editor.pick('Articles');
    await showsLabels('Zhihu Search', (labels) => assert.deepEqual(labels, [samples.article.title]));
    const filters = asked('search_v3').map(({ url }) =>
      ['sort', 'vertical'].map((name) => new URL(url).searchParams.get(name)),
    );
    assert.deepEqual(filters, [
      ['upvoted_count', null],
      ['upvoted_count', 'article'],
    ]);
  });

  it("shows other people's text as text, in a row and in its tooltip", async () => {
    const title = '$(bug) **粗体** [链接](command:zhihu.signOut) <img src=x> 独一无二';
    standIn.world.addArticle({ title });
    await editor.command('Zhihu: Search');
    await editor.answer('独一无二', 'to confirm');
    await showsLabels('Zhihu Search', (labels) => assert.deepEqual(labels, [title]));
    const row = await sideBar.settledRow('Zhihu Search', '粗体');
    await row.locator('.label-name').hover({ position: { x: 20, y: 8 } });
    const tooltip = editor.page.locator('.monaco-hover', { hasText: title });
    await tooltip.waitFor();
    assert.equal(await tooltip.locator('a, img, strong').count(), 0);
  });

  it('stars, searches and reopens what was read, with no network and after a reload', async () => {
    const { article } = samples;
    standIn.switches.offline = true;
    await editor.command('View: Close All Editors');
    await editor.reload();
    await sideBar.only('Library');
    await sideBar.expand('Library', 'Starred');
    await sideBar.expand('Library', 'Recently Read');
    await sideBar.menu('Library', article.title, 'Star');
    await showsLabels('Library', (labels) =>
      assert.deepEqual(labels.slice(0, 2), ['Starred', article.title]),
    );
    await sideBar.click('Library', article.title);
    await heading(article.title);

    await editor.command('Zhihu: Search the Library');
    await editor.answer('正弦', 'whole text');
    await showsLabels('Zhihu Search', (labels) => assert.deepEqual(labels, [article.title]));
  });

  it('clears the library but for what is starred', async () => {
    await sideBar.only('Library');
    await sideBar.row('Library', samples.question.title).waitFor();
    await editor.command('Zhihu: Clear the Library');
    await editor.page.getByRole('button', { name: 'Keep Starred' }).click();
    await sideBar.row('Library', samples.question.title).waitFor({ state: 'detached' });
    assert.equal((await sideBar.labels('Library'))[1], samples.article.title);
  });

  it('drops cleared items from the results of a library search', async () => {
    await editor.command('Zhihu: Clear the Library');
    await editor.page.getByRole('button', { name: 'Clear Everything' }).click();
    await sideBar.only('Zhihu Search');
    await sideBar.row('Zhihu Search', 'Nothing was found').waitFor();
    await sideBar.titleButton('Zhihu Search', 'Close Search');
    await sideBar.pane('Library').waitFor();
    await editor.page.locator('.activitybar').getByLabel('Zhihu Search').first().waitFor({ state: 'hidden' });
  });

  it('keeps favourites across the reload, and fetches no avatar in discreet mode', async () => {
    await editor.command('Zhihu: Toggle Discreet Mode');
    await editor.page.locator('.statusbar-item:has(.codicon-account)', { hasNotText: /\S/ }).waitFor();
    const newcomer = standIn.world.addMember({ name: '新来的' });
    samples.me.followees.unshift(newcomer);
    await sideBar.only('Followees');
    await showsLabels('Followees', (labels) =>
      assert.deepEqual(labels.slice(0, 2), [samples.org.name, newcomer.name]),
    );
    await eventually(() => assert.equal(asked('/api/v3/moments').length, 1));
    assert.deepEqual(
      standIn.log.filter(({ url }) => url === newcomer.avatar),
      [],
    );
    assert.equal(await editor.page.locator('.sidebar [style*="avatars"]').count(), 0);
  });
});
