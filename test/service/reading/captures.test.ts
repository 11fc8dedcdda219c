import assert from 'node:assert/strict';
import { fromHtml } from '../../../src/richtext/from-html.ts';
import { picturesOf } from '../../../src/richtext/pictures.ts';
import { toText } from '../../../src/richtext/to-text.ts';
import { parseContentLink } from '../../../src/site/links.ts';
import { parseJson } from '../../../src/site/json.ts';
import { replays } from '../../stand-in/replay.ts';
import { describeCaptures, readCapture } from '../../support/captures.ts';
import { idsOf, useReading } from './harness.ts';

describeCaptures('reading captures in a real browser', () => {
  const reading = useReading();
  const ofKind = (...kinds) => replays().filter(({ kind }) => kinds.includes(kind));
  const captured = (file) => parseJson(readCapture(file));
  const hanOf = (tree) => toText(tree).replace(/\[图片\]|\P{sc=Han}/gu, '');
  before(() => reading.warm());

  for (const { file, source, addresses } of ofKind('answer', 'article', 'pin', 'question')) {
    it(`reads ${file}`, async () => {
      const link = parseContentLink(source);
      const isByApi = addresses.some((address) => address.includes('/api/'));
      reading.standIn.switches.gated = isByApi ? [] : [`s/${link.id}`];
      const content = await reading.zhihu.content({ link, fresh: true });
      assert.equal(content.url, source);
      if (!file.startsWith('page-')) {
        const raw = captured(file);
        assert.equal(content.author.name, raw.author.name);
        const html = raw.detail ?? raw.content[0]?.content?.split(' | ').at(-1) ?? raw.content;
        assert.ok(content.html.includes(html));
      }
      if (!file.endsWith('.html')) return;

      reading.standIn.fail((request) => request.navigation, 'no-state');
      const rendered = await reading.zhihu.content({ link, fresh: true });
      assert.deepEqual(
        [content.source, rendered.source, rendered.title],
        ['initial_data', 'dom', content.title],
      );
      const [byState, byDom] = [content, rendered].map(({ html }) => fromHtml(html));
      // A rendered video player adds its poster.
      const posters = rendered.html.match(/<video/g)?.length ?? 0;
      assert.equal(picturesOf(byDom).length, picturesOf(byState).length + posters);
      assert.equal(hanOf(byDom), hanOf(byState));
    });
  }

  it('finds nothing where a question leads to the home page', async () => {
    const link = parseContentLink(ofKind('home')[0].source);
    await assert.rejects(reading.zhihu.content({ link }), { code: 'NOT_FOUND' });
  });

  for (const { file, source, kind } of ofKind('comments', 'replies')) {
    it(`pages through ${file}`, async () => {
      if (file.includes('legacy')) reading.standIn.gate('/comment_v5/');
      const rows = await (kind === 'replies'
        ? reading.all('replies', { comment_id: source })
        : reading.all('comments', { link: parseContentLink(source), limit: 6 }));
      const expected = captured(file).data.map(({ id }) => String(id));
      assert.deepEqual(
        idsOf(rows).filter((id) => expected.includes(id)),
        expected,
      );
      if (file.includes('legacy')) await reading.restart().then(reading.warm);
    });
  }

  for (const { file, source, onRequest } of ofKind('list')) {
    it(`pages through ${file}`, async () => {
      if (onRequest) reading.standIn.replay(file);
      if (file.startsWith('question/')) reading.standIn.gate('/answers?');
      const [method, input] = file.startsWith('search/')
        ? ['search', { query: source }]
        : ['items', { source }];
      await reading.zhihu[method]({ ...input, fresh: true });
      const { data = captured(file) } = captured(file);
      const rows = await reading.all(method, input);
      assert.equal(rows.length, data.filter(({ type }) => type !== 'feed_advert').length);
      for (const { id } of rows) assert.ok(readCapture(file).includes(id));
    });
  }
});
