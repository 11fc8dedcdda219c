import assert from 'node:assert/strict';
import { addLongArticle } from '../../stand-in/content/large.ts';
import { formula } from '../../stand-in/content/markup.ts';
import { eventually, until } from '../../support/editor.ts';
import { connectTo } from '../../support/service.ts';
import { numberedParagraphs, useReader } from './support.ts';

describe('the pages of the reader', () => {
  const reader = useReader();
  const samples = () => reader.standIn.samples;
  const byline = () => reader.page.locator('.head .byline .name');

  it('fills Open URL from the clipboard, and refuses a look-alike host without a request', async () => {
    const { editor } = reader;
    await editor.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      `看看（${samples().article.url}?utm_psn=1）。`,
    );
    await editor.command('Zhihu: Open URL');
    const box = editor.quickInput.locator('input[type=text]');
    await eventually(async () => assert.equal(await box.inputValue(), samples().article.url));
    await editor.answer('https://www.zhihu.com.example.invalid/question/1');
    await editor.quickInput.getByText('which is not Zhihu').waitFor();
    await box.press('Escape');
    assert.deepEqual(reader.standIn.log, []);
  });

  it('shows an article with its formulas, code and pictures', async () => {
    const { article } = samples();
    await reader.read(article);
    assert.equal(await byline().textContent(), article.author.name);
    await reader.sees(`${article.votes.toLocaleString('en')} upvotes`);
    await reader.page.locator('.math-display .katex').first().waitFor();
    await reader.page.locator('pre').first().hover();
    await reader.page.locator('pre .hljs-keyword').first().waitFor();
    await until(() => reader.evaluate(() => document.querySelector('.body img').naturalWidth));
    const pictures = reader.standIn.log.filter(
      ({ kind, url }) => kind === 'picture' && article.html.includes(url),
    );
    assert.ok(pictures.some(({ headers }) => !headers.referer));
    assert.ok(pictures.every(({ headers }) => !headers.referer || headers.referer.includes('zhihu.com')));
  });

  it('threads comments, expands replies in place, loads more and sorts', async () => {
    const { article, thread } = samples();
    await reader.read(article);
    await reader.scrollToList();
    const first = reader.page.locator('.rows > .comment').first();
    await first.getByRole('button', { name: 'Show 25 replies' }).click();
    await first.locator('.replies .comment').first().getByText('Author', { exact: true }).waitFor();
    const answered = thread.replies.find(({ parent }) => parent !== thread);
    await first
      .locator('.speakers', { hasText: `${answered.author.name} → ${answered.parent.author.name}` })
      .first()
      .waitFor();
    await first.getByRole('button', { name: 'Show more replies' }).click();
    await reader.counts('.rows > :first-child .replies .comment', 25);
    await first.getByRole('button', { name: 'Hide replies' }).click();
    await reader.counts('.rows > :first-child .replies .comment', 0);

    for (const count of [20, 25]) {
      await reader.button('Load More').click();
      await reader.counts('.rows > .comment', count);
    }
    await reader.sees('That is all.');

    await reader.tab('Newest').click();
    await reader.counts('.rows > .comment', 10);
    const newest = article.comments.toSorted((a, b) => b.created - a.created)[0];
    assert.equal(await first.locator('.name').first().textContent(), newest.author.name);
  });

  it('asks for no comments when there are none', async () => {
    const article = reader.standIn.world.addArticle({ title: '无人评论' });
    await reader.read(article);
    await reader.sees('No comments yet.');
    assert.deepEqual(reader.requests('root_comment'), []);
  });

  it('opens an answer that came with its list with no request, until its comments come near', async () => {
    const { world } = reader.standIn;
    const question = world.addQuestion({ title: '随列表而来' });
    world.addComment(world.addAnswer({ question, html: numberedParagraphs(80) }), { html: '读到底了' });
    await reader.read(question);
    await reader.page.locator('.entry').waitFor();
    reader.standIn.clearLog();
    await reader.page.locator('.entry a').click();
    await reader.sees('Load Comments');
    assert.deepEqual(reader.standIn.paced(), []);
    await reader.scrollToList();
    await reader.sees('读到底了');
    assert.equal(reader.standIn.paced().length, 1);
  });

  it('keeps the place and the focus when replies are hidden', async () => {
    const { world } = reader.standIn;
    const article = world.addArticle({ title: '很长的楼' });
    const threads = Array.from({ length: 10 }, () =>
      world.addComment(article, { html: numberedParagraphs(8) }),
    );
    for (let count = 0; count < 25; count++) world.addComment(threads[0], {});
    await reader.read(article);
    await reader.button('Show 25 replies').click();
    await reader.button('Hide replies').press('Enter');
    const unfold = reader.page.locator('button:focus', { hasText: 'Show 25 replies' });
    await eventually(async () => {
      const share = await unfold.evaluate((button) => button.getBoundingClientRect().top / innerHeight);
      assert.ok(share > 0 && share < 1, `at ${share} of the viewport`);
    });
  });

  it('goes from a question through its answers without reading each again', async () => {
    const { question, answer } = samples();
    await reader.read(question);
    await reader.button('Write an Answer').waitFor();
    const names = reader.page.locator('.entry .name');
    await names.nth(1).waitFor();
    const [top, second] = await names.allTextContents();
    assert.equal(top, answer.author.name);
    await names.first().click();
    await reader.button('Next Answer').click();
    await eventually(async () => assert.equal(await byline().textContent(), second));
    await reader.page.locator('body').press('p');
    await eventually(async () => assert.equal(await byline().textContent(), top));
    assert.deepEqual(reader.requests('/api/v4/answers/'), []);

    await reader.page.getByRole('link', { name: 'All answers' }).click();
    await reader.tab('By time').click();
    const answers = [...reader.standIn.world.answers.values()].filter((other) => other.question === question);
    const newest = answers.toSorted((a, b) => b.created - a.created)[0];
    await eventually(async () => assert.equal(await names.first().textContent(), newest.author.name));
    await reader.tab('Comments').click();
    await reader.counts('.rows > .comment', question.comments.length);
  });

  it('finds the next answer from one opened alone, and says when there is none', async () => {
    const { world } = reader.standIn;
    const question = world.addQuestion({ title: '只有两个回答' });
    const [first] = [9, 5].map((votes) =>
      world.addAnswer({ question, votes, html: `<p>得了${votes}票</p>` }),
    );
    await reader.read(first);
    await reader.button('Previous Answer').click();
    await reader.sees('This is the first answer.');
    await reader.button('Next Answer').click();
    await reader.sees('得了5票');
    assert.ok(await reader.button('Next answer (N)').isDisabled());
  });

  it('offers to edit my own answer only', async () => {
    const other = connectTo(reader.site);
    await other.account({}).finally(() => other.close());
    await reader.read(samples().myAnswer);
    await reader.button('Edit My Answer').waitFor();
    await reader.open(samples().answer.url);
    await eventually(async () => assert.equal(await byline().textContent(), samples().answer.author.name));
    assert.equal(await reader.button('Edit My Answer').count(), 0);
  });

  it("shows a member's tabs, a collection, a column and a video", async () => {
    const { author, article, collection, column, video } = samples();
    await reader.read(author);
    await reader.tab('Articles').click();
    await reader.page.locator('.entry', { hasText: article.title }).waitFor();
    await reader.tab('Following').click();
    await reader.page.locator('.entry', { hasText: author.followees[0].name }).click();
    await reader.showsTitle(author.followees[0].name);

    for (const shelf of [collection, column]) {
      await reader.read(shelf);
      await reader.counts('.entry', shelf.items.length);
    }
    reader.standIn.clearLog();
    await reader.open(video.url);
    await reader.sees('The reader does not play videos.');
    await reader.button('Open on Zhihu').waitFor();
    assert.deepEqual(reader.standIn.paced(), []);
  });

  it('says when a text is cut short, empty or gone, or its comments are closed', async () => {
    const { truncated, empty, deletedPin, closedComments } = samples();
    await reader.open(truncated.url);
    await reader.page.locator('.head .notice', { hasText: /withh|part|cut/i }).waitFor();
    await reader.open(empty.url);
    await reader.sees('There is no text here.');
    await reader.open(deletedPin.url);
    await reader.sees('Not found on Zhihu');
    reader.standIn.world.addComment(closedComments.forbidden, {});
    await reader.open(closedComments.forbidden.url);
    await reader.page.locator('.listing .notice', { hasText: /closed/i }).waitFor();
  });

  it('renders every formula of a long article without being scrolled', async () => {
    await reader.read(addLongArticle(reader.standIn.world));
    await reader.counts('.math .katex', 500);
  });

  it('lets a formula that is too wide scroll, wherever it stands', async () => {
    const wide = formula(`{${'x+'.repeat(99)}x}`);
    const html = `<h2>甲${wide}</h2><p><b>乙${wide}</b></p><ul><li>丙${wide}</li></ul>`;
    await reader.read(reader.standIn.world.addArticle({ title: '很宽的公式', html }));
    await reader.counts('.katex', 3);
    const scrolls = await reader.evaluate(() =>
      [...document.querySelectorAll('.body > *')].map((block) =>
        [block, ...block.querySelectorAll('p')].some((box) => (box.scrollBy(50, 0), box.scrollLeft > 0)),
      ),
    );
    assert.deepEqual(scrolls, [true, true, true]);
  });

  it('runs nothing from a hostile body or comment', async () => {
    const { hostile } = samples();
    await reader.open(hostile.url);
    await reader.sees('结尾也是正常的文字。');
    await reader.button('Load More').click();
    await reader.counts('.rows > .comment', hostile.comments.length);
    assert.equal(await byline().textContent(), hostile.author.name);
    for (const text of ['脚本链接', '命令链接', '包装过的链接', '遮住页面的段落'])
      for (const place of await reader.page.getByText(text).all()) await place.click();

    const found = await reader.evaluate(() => ({
      pwned: window.pwned,
      elements: document.querySelectorAll(
        'main :is(script, iframe, form, style, [onclick], [onerror], [onload])',
      ).length,
      links: [...document.links].map(({ href }) => href).filter((href) => !href.startsWith('https://')),
      pictures: [...document.images]
        .map(({ src }) => src)
        .filter((src) => !/^https:\/\/\w+\.zhimg\.com\//.test(src)),
    }));
    assert.deepEqual(found, { pwned: undefined, elements: 0, links: [], pictures: [] });
    assert.equal(await reader.tabs.count(), 1);
  });

  it('would stop a script, a foreign picture or a command link that got past the converter', async () => {
    const { article, pin } = samples();
    await reader.read(article);
    await reader.evaluate((_, pinUrl) => {
      window.refused = [];
      document.addEventListener('securitypolicyviolation', (event) =>
        window.refused.push(event.effectiveDirective),
      );
      document.querySelector('.head').insertAdjacentHTML(
        'afterbegin',
        `<img src="https://tracker.invalid/x.png" onerror="window.pwned = 1">
        <a href="command:workbench.action.closeAllEditors">command link</a> <a href="${pinUrl}">pin link</a>`,
      );
    }, pin.url);
    await eventually(async () =>
      assert.deepEqual(await reader.evaluate(() => window.refused.sort()), ['img-src', 'script-src-attr']),
    );
    await reader.page.getByText('command link').click();
    await reader.page.getByText('pin link').click();
    await reader.showsTitle(pin.title);
  });

  it('hands a web link to the editor, once', async () => {
    const html = '<p><a href="https://link.zhihu.com/?target=https%3A//elsewhere.invalid/a">别处</a></p>';
    await reader.read(reader.standIn.world.addArticle({ title: '外链', html }));
    await reader.page.getByRole('link', { name: '别处' }).click();
    const dialog = reader.editor.page.locator('.monaco-dialog-box', {
      hasText: 'https://elsewhere.invalid/a',
    });
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await dialog.waitFor({ state: 'detached' });
  });
});
