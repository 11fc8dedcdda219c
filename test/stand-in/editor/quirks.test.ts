import assert from 'node:assert/strict';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { eventually } from '../../support/editor/eventually.ts';
import { startSite } from '../../support/site.ts';

describe("the stand-in's editor trips a careless driver", () => {
  let site, browser, tab, question;
  const content = () => tab.locator('.AnswerForm .public-DraftEditor-content');

  async function open() {
    await tab.goto(question.url);
    await tab.locator('.QuestionButtonGroup button').click();
    await content().click();
  }
  const paste = (flavours) =>
    content().evaluate((root, flavours) => {
      const clipboardData = new DataTransfer();
      for (const [type, data] of Object.entries(flavours)) clipboardData.setData(type, data);
      root.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, flavours);

  before(async () => {
    site = await startSite();
    const executablePath = site.env.ZHIHU_MCP_BROWSER_PATH;
    browser = await chromium.launchPersistentContext(path.join(site.home, 'browser-profile'), {
      executablePath,
    });
    [tab] = browser.pages();
  });
  beforeEach(() => {
    site.standIn.reset();
    question = site.standIn.world.addQuestion();
  });
  after(async () => {
    await browser.close();
    await site.close();
  });

  it('holds back a paste that looks like Markdown, and has a comment box first', async () => {
    await open();
    await paste({ 'text/html': '<h2>题</h2>', 'text/plain': '## 题' });
    await tab.getByText('确认并解析').waitFor();
    assert.equal(await content().textContent(), '');
    assert.equal(await tab.locator('.public-DraftEditor-content').count(), 2);
  });

  it('replaces early input with the late draft', async () => {
    site.standIn.editor.setDraft(question, '<p>旧稿</p>');
    let release;
    const typed = new Promise((resolve) => (release = resolve));
    site.standIn.failOnce('/draft', (_, next) => typed.then(() => next()));
    await open();
    await paste({ 'text/html': '<p>太早</p>' });
    await content().getByText('太早').waitFor();
    site.standIn.editor.setDraft(question, '<p>旧稿</p>');
    release();
    await content().getByText('旧稿').waitFor();
    assert.equal(await content().textContent(), '旧稿');
  });

  it('spoils a nested list and an embedded picture, and ignores a scripted click', async () => {
    await open();
    await paste({
      'text/html': '<ul><li>甲<ul><li>乙</li></ul></li></ul><img src="data:image/png;base64,AA==">',
    });
    await tab.getByText('发布回答').evaluate((button) => button.click());
    await eventually(() =>
      assert.match(site.standIn.editor.draftOf(question), /<li><\/li>.*data-rawwidth="240"/),
    );
    assert.deepEqual(site.standIn.editor.publishes, []);
  });
});
