import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { fromHtml } from '../../../src/richtext/from-html.ts';
import { toText } from '../../../src/richtext/to-text.ts';
import { parseContentLink } from '../../../src/site/links.ts';
import { root } from '../../setup/programs.mjs';
import { replays } from '../../stand-in/replay.ts';
import { describeCaptures, readCapture } from '../../support/captures.ts';
import { eventually } from '../../support/editor.ts';
import { connectTo } from '../../support/service.ts';
import { useReader } from './support.ts';

function packageExtension() {
  const vsix = path.join(root, 'test', 'output', 'reader.vsix');
  mkdirSync(path.dirname(vsix), { recursive: true });
  execFileSync(process.execPath, [path.join(root, 'test', 'setup', 'run.mjs'), 'package', '--out', vsix]);
  return vsix;
}

const chineseIn = (text) => text.replace(/\P{sc=Han}/gu, '');

/** Whether every character of `part` is in `whole`, in order. */
function isWithin(part, whole) {
  let at = 0;
  return [...part].every((character) => (at = whole.indexOf(character, at) + 1) > 0);
}

describeCaptures('captures in the installed package', () => {
  const reader = useReader({ editorOptions: () => ({ vsix: packageExtension() }), closeTabs: false });
  const captured = (...kinds) => replays().filter(({ kind }) => kinds.includes(kind));

  async function open(source) {
    await reader.open(source);
    const id = source.split('/').at(-1);
    await reader.page.locator(`.reader[data-vscode-context*="${id}"] .head`).waitFor();
  }

  for (const { file, source } of captured('answer', 'article', 'pin', 'question'))
    it(`opens ${file}`, async () => {
      await open(source);
      const zhihu = connectTo(reader.site);
      const content = await zhihu
        .cachedContent({ link: parseContentLink(source) })
        .finally(() => zhihu.close());
      const shown = await reader.evaluate(() => ({
        title: document.querySelector('h1')?.textContent ?? null,
        body: document.querySelector('.body').textContent,
        problems: document.querySelectorAll('.head [role=alert]').length,
      }));
      assert.equal(shown.title, content.title);
      assert.equal(shown.problems, 0);
      const words = chineseIn(toText(fromHtml(content.html)).replace(/\[(图片|视频)/g, ''));
      assert.ok(isWithin(words, shown.body), 'the whole text is shown');
    });

  // Only these comments were captured, so each gets an invented item to hang from.
  for (const { file, source } of captured('comments'))
    it(`shows ${file}`, async () => {
      const { world } = reader.standIn;
      const { type, id } = parseContentLink(source);
      if (!replays().some((other) => other.kind === type && other.source.endsWith(id))) {
        const add = { answer: 'addAnswer', article: 'addArticle', question: 'addQuestion' }[type];
        world.addComment(world[add]({ id }), {});
      }
      if (file.includes('legacy')) reader.standIn.fail(`comment_v5/answers/${id}`, 'signature');
      await open(source);
      await reader.scrollToList();
      if (type === 'question') await reader.tab('Comments').click();
      if (file.includes('last-page')) await reader.button('Load More').click();
      const rows = JSON.parse(readCapture(file)).data.filter((row) => !row.is_delete);
      await eventually(async () => {
        const shown = await reader.page.locator('.rows').textContent();
        for (const { content } of rows)
          assert.ok(isWithin(chineseIn(content.replace(/<a [^]*?<\/a>/g, '')), shown), content);
      });
    });

  for (const { file, source } of captured('replies'))
    it(`shows ${file}`, async () => {
      const { world } = reader.standIn;
      const article = world.addArticle({});
      const rows = JSON.parse(readCapture(file)).data;
      const thread = world.addComment(article, { id: source });
      rows.forEach(() => world.addComment(thread, {}));
      await open(article.url);
      await reader.button('Show more replies').click();
      await reader.counts('.replies .comment', rows.length);
      const names = await reader.page.locator('.replies .speakers > .name:first-child').allTextContents();
      assert.deepEqual(
        names,
        rows.map(({ author }) => author.name),
      );
    });
});
