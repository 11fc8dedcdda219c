import assert from 'node:assert/strict';
import { fromHtml } from 'hast-util-from-html';
import { select, selectAll } from 'hast-util-select';
import { parse } from 'lossless-json';
import { replays } from '../stand-in/replay.ts';
import { capturesIn, describeCaptures, readCapture } from '../support/captures.ts';
import { startMcp } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

// What is expected is taken from each capture by other means than the product's.

const parseJson = (text) => parse(text, undefined, String);
const ofKind = (...kinds) => replays().filter(({ kind }) => kinds.includes(kind));
const timeOf = (seconds) => new Date(seconds * 1000).toISOString();

function entityOf({ file, kind, source }) {
  const text = readCapture(file);
  if (!file.startsWith('page-')) return parseJson(text);
  const state = file.endsWith('.html') ? select('#js-initialData', fromHtml(text)).children[0].value : text;
  return parseJson(state).initialState.entities[`${kind}s`][source.split('/').at(-1)];
}

function htmlOf({ content, detail }) {
  if (!Array.isArray(content)) return content ?? detail ?? '';
  return content.map((block) => (block.type === 'text' ? block.content : '')).join('');
}

function textsIn(node) {
  if (node.type === 'text') return [node.value];
  const isHidden =
    node.tagName === 'noscript' || /video-box|comment_img|invisible/.test(node.properties?.className);
  return isHidden ? [] : (node.children ?? []).flatMap(textsIn);
}

const squeezed = (text) => text.replace(/[\s\\]/g, '');

function assertHasWords(text, html) {
  let from = 0;
  for (const piece of textsIn(fromHtml(html, { fragment: true }))) {
    for (const word of piece.match(/[\p{L}\p{N}]+/gu) ?? []) {
      from = text.indexOf(word, from);
      assert.ok(from >= 0, `"${word}" is missing or out of order`);
    }
  }
}

function assertHasBody({ content_type, title, body, images }, entity) {
  const tree = fromHtml(htmlOf(entity), { fragment: true });
  // A pin's text begins with its title.
  assertHasWords(content_type === 'pin' ? `${title} ${body}` : body, htmlOf(entity));
  for (const { properties } of selectAll('img[eeimg]', tree))
    assert.ok(squeezed(body).includes(squeezed(properties.alt)), `The formula ${properties.alt} is missing`);
  const pictures = [
    ...selectAll('figure img', tree).map(({ properties }) => properties.dataActualsrc ?? properties.src),
    ...[entity.content].flat().flatMap((block) => (block?.type === 'image' ? [block.original_url] : [])),
  ];
  for (const [name] of pictures.map((url) => /[0-9a-f]{32}/.exec(url)))
    assert.ok(body.includes(name) && images.join().includes(name), `The picture ${name} is missing`);
}

describeCaptures('real captures, through an MCP client and Chromium', () => {
  let site, standIn, mcp;

  before(async () => {
    site = await startSite();
    ({ standIn } = site);
    mcp = await startMcp(site);
  });
  beforeEach(() => standIn.reset());
  after(async () => {
    await mcp?.close();
    await site?.close();
  });

  async function check(replay) {
    const entity = entityOf(replay);
    const content = await mcp.ok('zhihu_get_content', { url: replay.source, max_chars: 1e6, fresh: true });
    assert.deepEqual(
      [content.content_type, content.id, content.url],
      [replay.kind, entity.id, replay.source],
    );
    if (replay.kind !== 'pin') assert.equal(content.title, (entity.question ?? entity).title);
    assertHasBody(content, entity);
    return { content, entity };
  }

  async function checkAllFields(replay) {
    const { content, entity } = await check(replay);
    const number = (value) => (value === undefined ? null : Number(value));
    if (entity.author?.name) assert.equal(content.author.name, entity.author.name);
    assert.equal(content.published_at, timeOf(entity.created_time ?? entity.createdTime ?? entity.created));
    assert.equal(content.comment_count, number(entity.comment_count ?? entity.commentCount));
    const votes = entity.voteup_count ?? entity.voteupCount;
    if (votes !== undefined) assert.equal(content.vote_count, number(votes));
    return content;
  }

  const items = ofKind('answer', 'article', 'pin', 'question');

  it('leaves no capture of content or comments out', () => {
    const folders = [
      'answer',
      'article',
      'pin',
      'question',
      'comments',
      'page-answer',
      'page-article',
      'page-question',
    ];
    const covered = [...items, ...ofKind('comments', 'replies')].map(({ file }) => file);
    assert.deepEqual(folders.flatMap(capturesIn).sort(), [...covered, 'question/2026-feeds.json'].sort());
  });

  for (const replay of items) it(`reads ${replay.file}`, () => checkAllFields(replay));

  for (const replay of items.filter(({ file }) => file.endsWith('.html'))) {
    it(`reads ${replay.file} by its state alone`, async () => {
      standIn.fail(replay.source, 'no-dom');
      assert.equal((await checkAllFields(replay)).source, 'initial_data');
    });

    it(`reads ${replay.file} by its DOM alone`, async () => {
      standIn.fail(replay.source, 'no-state');
      const { content, entity } = await check(replay);
      assert.equal(content.source, 'dom');
      if (replay.kind !== 'question') assert.equal(content.author.name, entity.author.name);
    });
  }

  it("reads question/2026-feeds.json as a question's answers", async () => {
    const { source, file } = replays().find(({ file }) => file === 'question/2026-feeds.json');
    const answers = parseJson(readCapture(file)).data.map(({ target }) => target);
    standIn.gate(/questions\/\d+\/answers/);
    const text = await mcp.text('zhihu_read_discussion', { url: source, max_chars: 1e6, max_requests: 5 });
    for (const answer of answers) {
      assert.ok(text.includes(` · ${source}/answer/${answer.id}\n`));
      assertHasWords(text, answer.content);
    }
  });

  it('finds nothing where a question led to the home page', async () => {
    const [{ source }] = ofKind('home');
    assert.equal((await mcp.call('zhihu_get_content', { url: source })).error, 'NOT_FOUND');
  });

  function assertIsComment(comment, raw) {
    const author = raw.author.member ?? raw.author;
    const isByAuthor = raw.author.role === 'author' || JSON.stringify(raw).includes('content_author');
    assert.deepEqual(
      [comment.id, comment.author.name, comment.created_at, comment.like_count],
      [raw.id, author.name, timeOf(raw.created_time), Number(raw.like_count ?? raw.vote_count)],
    );
    assertHasWords(comment.content, raw.content);
    if (raw.content.includes('comment_img')) assert.match(comment.content, /!\[.*\]\(https:/);
    if (!raw.child_comments?.length && !raw.reply_to_author) assert.equal(comment.is_author, isByAuthor);
    if (raw.reply_to_author)
      assert.equal(comment.reply_to_author.name, (raw.reply_to_author.member ?? raw.reply_to_author).name);
    raw.child_comments?.forEach((reply, index) => assertIsComment(comment.replies[index], reply));
  }

  for (const { file, kind, source } of ofKind('comments', 'replies')) {
    it(`reads ${file}`, async () => {
      if (file.includes('legacy')) standIn.gate('comment_v5');
      const [tool, input] =
        kind === 'replies'
          ? ['zhihu_list_replies', { comment_id: source }]
          : ['zhihu_list_comments', { url: source }];
      const comments = [];
      for (let cursor = ''; cursor !== null;) {
        const page = await mcp.ok(tool, { ...input, cursor });
        comments.push(...page.comments);
        cursor = page.next_cursor;
      }
      for (const raw of parseJson(readCapture(file)).data) {
        const found = comments.filter(({ id }) => id === raw.id);
        assert.equal(found.length, 1, raw.id);
        assertIsComment(found[0], raw);
      }
    });
  }
});
