import assert from 'node:assert/strict';
import { connect } from '../../../src/owner/connect.ts';
import { readSettings } from '../../../src/store/settings.ts';
import { pictureAt } from '../../stand-in/pictures.ts';
import { startSite } from '../../support/site.ts';

/** A different PNG for each name. */
export const png = (name) => Buffer.concat([pictureAt('/a_l.png'), Buffer.from(name)]);

/** A text with the bytes of each `*.png` that it names by a bare file name. */
export const markdown = (source) => ({
  source,
  format: 'markdown',
  pictures: [...source.matchAll(/\]\(([\w-]+\.png)/g)].map(([, src]) => ({
    src,
    type: 'image/png',
    base64: png(src).toString('base64'),
  })),
});

export const linkTo = ({ type, id, question }) => ({ type, id, question_id: question?.id });

export const changeOf = (item, source, more = {}) => ({
  link: linkTo(item),
  text: markdown(source),
  ...more,
});

/** The error, which must have this code. */
export async function failure(promise, code) {
  const error = await promise.then(
    (result) => assert.fail(`Expected ${code}, got ${JSON.stringify(result)}`),
    (thrown) => thrown,
  );
  assert.equal(error.code, code, error.stack);
  return error;
}

/** One stand-in and one owner for the enclosing `describe`. Each test makes its own question. */
export function useWriting({ env = {}, owner = true } = {}) {
  const rig = {
    site: undefined,
    standIn: undefined,
    editor: undefined,
    zhihu: undefined,
    question: () => rig.standIn.world.addQuestion({ title: '怎样泡好一壶茶？', html: '<p>绿茶。</p>' }),
    myAnswer: (html = '<p data-pid="a1">先烧水。</p><p data-pid="a2">再放茶。</p>', fields = {}) =>
      rig.standIn.world.addAnswer({
        question: rig.question(),
        author: rig.standIn.samples.me,
        html,
        ...fields,
      }),
    openedEditor: () => rig.standIn.log.some(({ path }) => path.endsWith('answer-editor.js')),
    /** Runs `work`, which must only read. */
    async onlyReads(work) {
      const before = await rig.zhihu.writeQuota({});
      rig.standIn.clearLog();
      const result = await work();
      assert.equal(rig.openedEditor(), false, 'the editor was opened');
      assert.deepEqual(
        rig.standIn.log.filter(({ method }) => method !== 'GET'),
        [],
      );
      assert.equal((await rig.zhihu.writeQuota({})).left, before.left, 'quota was used');
      return result;
    },
    refuses: (code, work) => rig.onlyReads(() => failure(work(), code)),
  };
  before(async () => {
    rig.site = await startSite({ env });
    rig.standIn = rig.site.standIn;
    rig.editor = rig.standIn.editor;
    if (owner) rig.zhihu = connect(readSettings(rig.site.env));
  });
  beforeEach(() => rig.standIn.reset());
  after(async () => {
    await rig.zhihu?.close();
    await rig.site.close();
  });
  return rig;
}
