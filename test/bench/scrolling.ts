import { addLongArticle, addManyComments, addManyFollowees } from '../stand-in/content/large.ts';
import { sideBarOf } from '../support/editor/side-bar.ts';
import { startSite } from '../support/site.ts';
import { newAnswer } from './measure.ts';
import { SCROLL, withEditor } from './screen.ts';

const scrollPage = (frame) => frame.evaluate(`scrollTo(0, 0); ${SCROLL}(() => scrollBy(0, 120))`);

async function article({ standIn }, editor) {
  await editor.open(addLongArticle(standIn.world), 0);
  return scrollPage(await editor.frameWith('.katex'));
}

async function comments(site, editor) {
  const answer = newAnswer(site);
  addManyComments(site.standIn.world, answer);
  await editor.open(answer, 0);
  const frame = await editor.frameWith('.list-end');
  await frame.waitForFunction(
    () =>
      document.querySelector('.list-end vscode-button, .list-end button')?.click() ??
      document.querySelectorAll('.comment').length >= 2000,
    null,
    { polling: 50, timeout: 300_000 },
  );
  return scrollPage(frame);
}

async function followees({ standIn }, editor) {
  const { world, samples } = standIn;
  samples.me.followees.length = 0;
  addManyFollowees(world, samples.me);
  const sideBar = sideBarOf(editor);
  await sideBar.open();
  await sideBar.only('Followees');
  const list = sideBar.pane('Followees').locator('.monaco-list');
  const last = sideBar.row('Followees', '读者 2000');
  await sideBar.row('Followees', '读者 1').waitFor();
  while (!(await last.isVisible())) {
    await list.press('End');
    const more = sideBar.row('Followees', /Load more/i);
    if (await more.isVisible()) await more.click({ timeout: 2000 }).catch(() => {});
  }
  await list.press('Home');
  const wheel = `new WheelEvent('wheel', { deltaY: 120, wheelDeltaY: -120, bubbles: true })`;
  return editor.page.evaluate(
    `${SCROLL}(() => document.querySelector('.sidebar .pane.expanded .monaco-list-rows').dispatchEvent(${wheel}))`,
  );
}

/** With no pace, or loading the rows would take a quarter of an hour. */
export async function* scrolling() {
  const site = await startSite();
  const measure = async (editor) => {
    const floor = await editor.page.evaluate(`${SCROLL}(() => {})`);
    return [
      ['100,000 characters with 500 formulas', await article(site, editor), floor],
      ['2,000 comments', await comments(site, editor), floor],
      ['2,000 followees', await followees(site, editor), floor],
    ];
  };
  yield* await withEditor(site, measure).finally(() => site.close());
}
