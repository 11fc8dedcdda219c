import assert from 'node:assert/strict';
import { formula } from '../../stand-in/content/markup.ts';
import { eventually } from '../../support/editor.ts';
import { numberedParagraphs, useReader } from './support.ts';

describe('reading comfort', () => {
  const reader = useReader();
  const add = (title, html = numberedParagraphs(80)) => reader.standIn.world.addArticle({ title, html });
  const press = (key) => reader.editor.page.keyboard.press(key);
  const hasTabs = (...titles) =>
    eventually(async () =>
      assert.deepEqual(await reader.tabs.locator('.label-name').allTextContents(), titles),
    );
  const isAt = (text) => eventually(async () => assert.equal(await reader.topText(), text));
  const isInView = (locator) =>
    eventually(async () => {
      const share = await locator.evaluate((element) => element.getBoundingClientRect().top / innerHeight);
      assert.ok(share > 0 && share < 1, `at ${share} of the viewport`);
    });
  const select = (locator) => locator.evaluate((element) => getSelection().selectAllChildren(element));

  it('reuses one tab until it is kept open, and never opens a link twice', async () => {
    const [a, b, c] = ['甲', '乙', '丙'].map((title) => add(title));
    await reader.read(a);
    await reader.read(b);
    await hasTabs('乙');
    await reader.button('Keep this tab open').click();
    await reader.read(c);
    await hasTabs('乙', '丙');
    await reader.read(b);
    await hasTabs('乙', '丙');
    await reader.read(c);
    await reader.editor.command('View: Pin Editor');
    await reader.page.getByRole('button', { name: 'Keep this tab open', pressed: true }).waitFor();
    await reader.editor.command('View: Unpin Editor');
  });

  it('follows Zhihu links, and goes back to the same place with no request', async () => {
    const target = add('去处');
    const start = add('起点', `<p><a href="${target.url}">往前走</a></p>${numberedParagraphs(80)}`);
    await reader.read(start);
    await reader.page.getByText('往前走').click();
    await reader.showsTitle('去处');
    const place = await reader.scroll(2500);
    reader.standIn.clearLog();
    await reader.button('Back').click();
    await reader.showsTitle('起点');
    await reader.editor.command('Zhihu: Go Forward');
    await isAt(place);
    assert.deepEqual(reader.standIn.paced(), []);

    await reader.button('Refresh').focus();
    await press(process.platform === 'darwin' ? 'Meta+[' : 'Alt+ArrowLeft');
    await reader.page.getByText('往前走').click({ modifiers: ['ControlOrMeta'] });
    await hasTabs('起点', '去处');
  });

  it('scrolls by keyboard as soon as a page has opened', async () => {
    for (const title of ['新标签页', '沿用的标签页']) {
      await reader.read(add(title));
      await eventually(async () => {
        await press('PageDown');
        assert.ok(await reader.evaluate(() => scrollY > 0), 'PageDown scrolls');
      }, 10_000);
    }
  });

  it('finds text across formatting, far below the viewport too', async () => {
    await reader.read(
      add('查找', `<p>一根 Needle(针)</p>${numberedParagraphs(200)}<p id="x">另一根 nee<b>dle(</b>针)</p>`),
    );
    await reader.page.locator('h1').click();
    await press('ControlOrMeta+f');
    await reader.page.getByRole('textbox', { name: 'Find' }).fill('needle(针');
    await reader.sees('1 / 2');
    await press('Enter');
    await reader.sees('2 / 2');
    await isInView(reader.page.getByText('另一根'));
    await reader.page.getByRole('textbox', { name: 'Find' }).fill('没有这句');
    await reader.sees('No results');
    await press('Escape');
    await reader.counts('.find', 0);
  });

  it('finds from the place being read, and closes find and the outline from the text', async () => {
    await reader.read(add('就近查找'));
    const place = await reader.scroll(2000);
    await reader.button('Outline (O)').click();
    await reader.button('Find (/)').click();
    await reader.page.getByRole('textbox', { name: 'Find' }).fill('段。');
    await reader.sees(/^[1-9]\d \/ 80$/);
    await isInView(reader.page.getByText(place).locator('+ p'));
    await reader.page.locator('main').evaluate((main) => main.focus({ preventScroll: true }));
    for (const left of [1, 0]) {
      await press('Escape');
      await reader.counts('.floating', left);
    }
  });

  it('closes a zoomed picture with its page', async () => {
    await reader.read(add('前一页'));
    await reader.read(reader.standIn.samples.pin);
    await reader.page.locator('.body img').first().click();
    await reader.counts('dialog', 1);
    await reader.editor.command('Zhihu: Go Back');
    await reader.showsTitle('前一页');
    await reader.counts('dialog', 0);
  });

  it('jumps by the outline and by a reference', async () => {
    await reader.read(reader.standIn.samples.article);
    await reader.page.locator('.footnote-ref a').first().click();
    await isInView(reader.page.locator('.footnotes li').first());
    await reader.button('Outline (O)').click();
    await reader.page.locator('.outline').getByText('从一条曲线说起').click();
    await isInView(reader.page.getByRole('heading', { name: '从一条曲线说起' }));
  });

  it('zooms a picture by keyboard, and copies code', async () => {
    await reader.read(reader.standIn.samples.article);
    await reader.page.locator('.body img').first().press('Enter');
    await reader.page.getByRole('dialog').locator('img').waitFor();
    await press('Escape');
    await reader.counts('dialog', 0);

    const code = reader.page.locator('pre').first();
    await code.hover();
    await code.getByRole('button', { name: 'Copy code' }).click();
    await code.getByRole('button', { name: 'Copied' }).waitFor();
    assert.equal(await reader.editor.clipboard(), await code.locator('code').textContent());
  });

  it('copies a quote with its formula and source, and credits a commenter', async () => {
    const { world, samples } = reader.standIn;
    const article = world.addArticle({
      title: '引文',
      author: samples.author,
      html: `<p>因为<b>质能</b> ${formula('E=mc^2')}</p>`,
    });
    world.addComment(article, { author: samples.me, html: '有道理' });
    await reader.read(article);
    await reader.page.locator('.katex').waitFor();
    const copies = (text) => eventually(async () => assert.equal(await reader.editor.clipboard(), text));

    await select(reader.page.locator('.body p'));
    await reader.page.locator('.body').getByText('质能').click({ button: 'right' });
    await reader.editor.page.getByRole('menuitem', { name: 'Copy Quote with Source' }).click({ delay: 200 });
    await copies(`> 因为**质能** $E=mc^2$\n>\n> — ${samples.author.name}, [引文](${article.url})\n`);

    await select(reader.page.locator('.comment p'));
    await reader.editor.command('Zhihu: Copy Quote with Source');
    await copies(`> 有道理\n>\n> — ${samples.me.name}, in a comment on [引文](${article.url})\n`);
  });

  it('copies the page as Markdown from the More menu', async () => {
    await reader.read(add('整篇复制', '<p>全部的文字</p>'));
    await reader.button('More actions').click();
    await reader.editor.page.getByRole('menuitem', { name: 'Copy as Markdown' }).click({ delay: 200 });
    await eventually(async () => assert.match(await reader.editor.clipboard(), /整篇复制[^]*全部的文字/));
  });

  it('changes the font size, and keeps the place', async () => {
    await reader.read(add('字号'));
    const place = await reader.scroll(4000);
    const isSized = (size) =>
      eventually(async () =>
        assert.equal(
          await reader.evaluate(() => getComputedStyle(document.querySelector('.body')).fontSize),
          size,
        ),
      );
    await reader.editor.command('Zhihu: Increase Font Size');
    await isSized('17px');
    const top = await reader.page.getByText(place).evaluate((block) => block.getBoundingClientRect().top);
    assert.ok(Math.abs(top) < 100, `at ${top}`);
    await reader.editor.command('Zhihu: Reset Font Size');
    await isSized('16px');
  });

  it('fetches no picture, and shows no title or colour, in discreet mode', async () => {
    const { samples } = reader.standIn;
    await reader.read(add('显眼的标题'));
    const place = await reader.scroll(1500);
    await reader.editor.command('Zhihu: Toggle Discreet Mode');
    await hasTabs('Notes');
    await reader.tabs.locator('[style*="notes.svg"]').waitFor();
    await reader.page.locator('html.discreet .body').waitFor();
    assert.match(await reader.topText(), new RegExp(`^${place.slice(0, 2)}`));

    reader.standIn.clearLog();
    await reader.read(samples.pin);
    await reader.sees('[Picture]');
    await reader.counts('img', 0);
    const outcome = await reader.evaluate(() =>
      Object.assign(new Image(), { src: 'https://pic1.zhimg.com/a.png' })
        .decode()
        .then(
          () => 'loaded',
          () => 'refused',
        ),
    );
    assert.equal(outcome, 'refused');
    assert.deepEqual(
      reader.standIn.log.filter(({ kind }) => kind === 'picture'),
      [],
    );
    assert.equal(
      await reader.evaluate(() => getComputedStyle(document.documentElement).filter),
      'grayscale(1)',
    );

    await reader.editor.command('Zhihu: Toggle Discreet Mode');
    await reader.counts('.body img', 2);
  });

  it('brings tabs back after a reload, at the same place and with no request', async () => {
    const [a, b] = [add('前一篇'), add('后一篇')];
    await reader.read(a);
    await reader.button('Keep this tab open').click();
    const placeInA = await reader.scroll(1200);
    await reader.read(b);
    const placeInB = await reader.scroll(3000);
    reader.standIn.clearLog();
    await reader.editor.reload();
    await hasTabs('前一篇', '后一篇');
    await isAt(placeInB);
    await reader.tabs.first().click();
    await reader.showsTitle('前一篇');
    await isAt(placeInA);
    await reader.page.getByRole('button', { name: 'Keep this tab open', pressed: true }).waitFor();
    assert.deepEqual(reader.standIn.paced(), []);
  });

  it('speaks Chinese', async () => {
    await reader.read(reader.standIn.samples.answer);
    reader.editor.changeSettings({ 'zhihu.language': 'zh-CN' });
    await reader.button('下一个回答').waitFor();
    await reader.sees('8,642 赞同');
  });
});
