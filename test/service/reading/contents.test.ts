import assert from 'node:assert/strict';
import { fromHtml } from '../../../src/richtext/from-html.ts';
import { toMarkdown } from '../../../src/richtext/to-markdown.ts';
import { insteadServe } from '../../stand-in/faults.ts';
import { linkOf, useReading } from './harness.ts';

describe('reading content in a real browser', () => {
  const reading = useReading();
  const { sent, restart, warm } = reading;
  const read = (item, fresh = true) => reading.zhihu.content({ link: linkOf(item), fresh });
  const markdownOf = ({ html }) => toMarkdown(fromHtml(html));
  const samples = () => reading.standIn.samples;
  const isPage = (request) => request.navigation;

  it('needs one request from cold, one when warm, and none again', async () => {
    const { answer, article, pin, question } = samples();
    const cold = await read(answer, false);
    sent('navigation');
    assert.deepEqual([cold.source, cold.html, cold.url], ['initial_data', answer.html, answer.url]);
    assert.equal((await read(question, false)).answer_count, 34);
    assert.deepEqual(await read(answer, false), cold);
    sent();
    for (const item of [answer, article, pin]) {
      const content = await read(item);
      sent('api');
      assert.deepEqual(
        [content.source, content.id, content.title, content.author.name, content.vote_count],
        ['api', item.id, item.title ?? item.question.title, item.author.name, item.votes],
      );
    }
  });

  it("reads a question from its page, and keeps the page's answers", async () => {
    const { world } = reading.standIn;
    const answer = world.addAnswer({ html: '<p>随页面而来。</p>' });
    await read(answer.question);
    assert.equal((await read(answer, false)).html, answer.html);
    sent('navigation');
  });

  it('merges identical reads, and reads again after forget', async () => {
    await warm();
    const answer = reading.standIn.world.addAnswer();
    await Promise.all([read(answer, false), read(answer, false), read(answer, false)]);
    sent('api');
    answer.html = '<p>改过。</p>';
    await reading.zhihu.forget({ link: linkOf(answer) });
    assert.equal((await read(answer, false)).html, answer.html);
  });

  it('marks withheld text, and only that', async () => {
    samples().flaggedButWhole.html = `<p>${'长'.repeat(4000)}</p>`;
    await warm();
    for (const [name, truncated] of Object.entries({
      truncated: true,
      paid: true,
      flaggedButWhole: false,
      empty: false,
    })) {
      const content = await read(samples()[name]);
      assert.deepEqual([content.truncated, Boolean(content.notice)], [truncated, truncated], name);
    }
  });

  it('stops at once on what is missing', async () => {
    await warm();
    await assert.rejects(read(samples().deletedPin), { code: 'NOT_FOUND' });
    sent('api');
    await assert.rejects(read(samples().landsOnHome), { code: 'NOT_FOUND' });
    sent('navigation');
  });

  it('tries once more after a signature refusal', async () => {
    await warm();
    reading.standIn.failOnce('/api/v4/answers/', 'signature');
    assert.equal((await read(samples().answer)).source, 'api');
    sent('api', 'api');
  });

  it('gives the same item through each layer, and remembers which works', async () => {
    const { standIn } = reading;
    const { answer, article, pin, repost, question } = samples();
    // The stand-in's rendered pages show no cover.
    article.cover = undefined;
    const items = [answer, article, pin, repost, question];
    const gist = (content) => ({
      // The rendered repost does not link to its original.
      markdown: markdownOf(content).replace(/^> \[(@.*?)\]\(.*?\)/m, '> $1'),
      ...Object.fromEntries(
        ['url', 'title', 'vote_count', 'comment_count'].map((key) => [key, content[key]]),
      ),
    });
    await warm();
    const expected = [];
    for (const item of items) expected.push(gist(await read(item)));
    assert.match(markdownOf(await read(repost)), new RegExp(`> \\[@${pin.author.name}\\]\\(${pin.url}\\)`));

    standIn.gate(/\/api\/(v4\/)?(answers|articles|pins)\/\d+(\?|$)/);
    standIn.clearLog();
    await read(answer);
    sent('api', 'api', 'navigation');
    await read(answer);
    sent('navigation');
    for (const source of ['initial_data', 'dom']) {
      if (source === 'dom') standIn.fail(isPage, 'no-state');
      for (const [at, item] of items.entries()) {
        const content = await read(item);
        assert.deepEqual([content.source, gist(content)], [source, expected[at]]);
      }
    }
  });

  for (const fault of ['broken-json', 'changed-shape', 'another item']) {
    it(`goes to the next layer on ${fault}`, async () => {
      const { standIn } = reading;
      const { answer, myAnswer } = samples();
      const other = `https://www.zhihu.com/api/v4/answers/${myAnswer.id}?include=content`;
      await restart();
      await warm();
      standIn.fail('/api/v4/answers/', fault === 'another item' ? insteadServe(other) : fault);
      assert.equal((await read(answer)).html, answer.html);
      sent('api', 'navigation');
      standIn.fail(isPage, fault === 'another item' ? insteadServe(myAnswer.url) : fault);
      if (fault === 'another item') await assert.rejects(read(answer), { code: 'PARSE_ERROR' });
      else assert.equal((await read(answer)).source, 'dom');
    });
  }

  it('falls back on the API when a cold page is empty, and names what stopped every layer', async () => {
    const { standIn } = reading;
    await restart();
    standIn.fail(isPage, 'empty-page');
    assert.equal((await read(samples().answer)).source, 'api');
    standIn.gate('/api/v4/answers/');
    await assert.rejects(read(samples().answer), { code: 'ANTI_CRAWLER' });
    await assert.rejects(read(samples().question), { code: 'PARSE_ERROR' });
  });

  it('probes each layer in two requests', async () => {
    const report = await reading.zhihu.probeLayers({ link: linkOf(samples().answer) });
    sent('navigation', 'api');
    assert.deepEqual(
      report,
      ['api', 'initial_data', 'dom'].map((layer) => ({ layer, outcome: 'ok', missing: [] })),
    );
  });

  it('tries no other layer when the login is dead, and then forgets what it read', async () => {
    const { answer, pin } = samples();
    await warm();
    await read(answer);
    reading.standIn.clearLog();
    reading.standIn.login.expireSessions();
    await assert.rejects(read(pin), { code: 'NOT_LOGGED_IN' });
    sent('api');
    assert.equal(await reading.zhihu.cachedContent({ link: linkOf(answer) }), null);
  });
});
