import { addLongArticle } from '../stand-in/content/large.ts';
import { eventually } from '../support/editor.ts';
import { browsersOf } from '../support/processes.ts';
import { median, middle, ms, newAnswer, newMark, REPLY_DELAY_MS, rest, withSite } from './measure.ts';
import { withEditor } from './screen.ts';

/** VS Code's own figures for loading the code, calling `activate` and its finishing, added up. */
async function activation(editor) {
  await editor.command('Developer: Startup Performance');
  return eventually(async () => {
    await editor.page.locator('.monaco-editor:visible .view-lines').first().click();
    await editor.page.keyboard.press('ControlOrMeta+a');
    await editor.page.keyboard.press('ControlOrMeta+c');
    const [, ...times] = /zhihu-for-vscode +\| \w+ +\| (\d+) +\| (\d+) +\| (\d+)/.exec(
      await editor.clipboard(),
    );
    return times.reduce((sum, time) => sum + Number(time), 0);
  });
}

async function* cold({ firstPage }) {
  const activations = [];
  let [browsers, requests] = [0, 0];
  const opening = (site) =>
    withEditor(site, async (editor) => {
      await rest();
      browsers += browsersOf(site.home).length;
      requests += site.standIn.paced().length;
      const shown = await editor.open(newAnswer(site));
      activations.push(await activation(editor));
      return shown;
    });
  const shown = await median(() => withSite(opening), 3);
  yield [
    'Activation',
    `${ms(middle(activations))}; ${browsers} browsers, ${requests} requests`,
    '',
    '100 ms; 0, 0',
  ];
  yield ['Link to text, cold start', ms(shown), ms(firstPage), '2.5 s'];
}

async function reading(site, editor) {
  const delay = ms(REPLY_DELAY_MS);
  const seen = [];
  const openNew = () => editor.open(seen[seen.push(newAnswer(site)) - 1]);
  const inNewTab = (open) => editor.command('View: Close All Editors').then(open);
  await openNew();
  const rows = [
    ['Link to text, browser running', ms(await median(openNew)), delay, '400 ms'],
    ['The same in a new tab', ms(await median(() => inNewTab(openNew))), delay, '700 ms'],
    ['The same, read before', ms(await median((run) => editor.open(seen[run], 0.2))), '0', '150 ms'],
  ];
  const listed = async () => {
    const answer = newAnswer(site);
    await editor.open({ url: answer.question.url }, 2);
    // The list shows this answer's start, so it is known by its last words.
    return editor.open({ url: answer.url, mark: answer.endMark }, 2);
  };
  rows.push(['The same, came with its list', ms(await median(listed, 3)), '0', '150 ms']);
  const comments = () => {
    const { url, commentMark } = newAnswer(site, { comments: 10 });
    return editor.open({ url, mark: commentMark }, 2);
  };
  rows.push(['Link to first comments', ms(await median(comments)), ms(1500 + 2 * REPLY_DELAY_MS), '2.1 s']);
  const long = () => {
    const [article, mark] = [addLongArticle(site.standIn.world), newMark()];
    article.html = `<p>${mark}</p>${article.html}`;
    return editor.open({ url: article.url, mark });
  };
  return [...rows, ['Link to 100,000 characters with 500 formulas', ms(await median(long, 3)), delay]];
}

async function typing(site, editor) {
  const { world, samples } = site.standIn;
  const { html } = addLongArticle(world, { chars: 20_000, formulas: 100 });
  const { url } = world.addAnswer({ question: world.addQuestion({}), author: samples.me, html });
  await editor.command('View: Close All Editors');
  await editor.command('Zhihu: Edit My Answer');
  await editor.answer(url, 'The link of');
  await editor.frameWith('footer .quota');
  const { keyboard } = editor.page;
  await editor.page.locator('.editor-group-container .monaco-editor:visible').first().click();
  await keyboard.press('ControlOrMeta+End');
  const keystroke = async () => {
    const mark = newMark();
    await keyboard.insertText(` ${mark.slice(0, -1)}`);
    await rest(0.3);
    await keyboard.press(mark.at(-1));
    return editor.untilShown(mark);
  };
  return [['Keystroke to preview, 20,000 characters', ms(await median(keystroke, 9)), '', '100 ms']];
}

export async function* editor(floors) {
  yield* cold(floors);
  const both = (site) => async (editor) => [
    ...(await reading(site, editor)),
    ...(await typing(site, editor)),
  ];
  yield* await withSite((site) => withEditor(site, both(site)));
}
