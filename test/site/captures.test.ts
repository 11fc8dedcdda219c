import assert from 'node:assert/strict';
import { commentSchema } from '../../src/model/comment.ts';
import { itemSchema } from '../../src/model/content.ts';
import { assertArrived } from '../../src/site/arrival.ts';
import { readComments } from '../../src/site/comments.ts';
import { readFeed, readHot, readSearch } from '../../src/site/feeds.ts';
import { plainText } from '../../src/site/fields.ts';
import { listInfo, readItems, readUsers } from '../../src/site/items.ts';
import { parseJson } from '../../src/site/json.ts';
import { readMember } from '../../src/site/members.ts';
import { readDom } from '../../src/site/page-dom.ts';
import { PageState } from '../../src/site/page-state.ts';
import { readWork } from '../../src/site/works.ts';
import { capturesIn, describeCaptures, hasCaptures, readCapture } from '../support/captures.ts';

const json = (name) => parseJson(readCapture(name));
const iso = (seconds) => new Date(seconds * 1000).toISOString();
const filesIn = (folder) => (hasCaptures ? capturesIn(folder) : []);
const workIn = (name) => readWork({ type: json(name).type, id: String(json(name).id) }, json(name));
const rowsOf = (batch) => batch.entries.map(({ row }) => row);

function assertHas(actual, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])), expected);
}

const asPage = (name) =>
  name.endsWith('.json')
    ? `<script id="js-initialData" type="text/json">${readCapture(name)}</script>`
    : readCapture(name);

describeCaptures('content captures', () => {
  for (const name of ['answer', 'article', 'pin'].flatMap(filesIn)) {
    it(`reads ${name}`, () => {
      const raw = json(name);
      const body = workIn(name);
      assertHas(body, {
        id: String(raw.id),
        published_at: iso(raw.created_time ?? raw.created),
        updated_at: iso(raw.updated_time ?? raw.updated),
        vote_count: raw.voteup_count ?? raw.like_count,
        comment_count: raw.comment_count,
        truncated: false,
        notice: undefined,
      });
      assert.equal(body.author.name, raw.author.name);
      if (raw.type === 'pin')
        return assert.ok(body.html.includes(raw.content[0].content.split(' | ').at(-1)));
      assert.equal(body.title, raw.title ?? raw.question.title);
      assert.ok(body.html.endsWith(raw.content));
    });
  }

  it('keeps a 19-digit id, and gives null for a hidden url_token', () => {
    const body = workIn('answer/2026-new-id-segments.json');
    assert.equal(body.url, 'https://www.zhihu.com/question/661955118/answer/2047878874239963146');
    assertHas(body.author, { name: '知乎用户', url_token: null, headline: null });
  });

  it("splits a pin's title off, and keeps its picture and video", () => {
    const titled = workIn('pin/2024-title-image.json');
    assert.equal(titled.title, '2023年墨的回答关键词');
    assert.match(titled.html, /^<div>感谢叶子整理。.*<figure><img src="[^"]+608bf3f7[^"]+_1440w.jpg"/);
    assert.equal(workIn('pin/2026-feed-target.json').title, '很多很多人忽略了极其重要的一点');
    assert.equal(workIn('pin/2024-text.json').title, null);
    assert.match(workIn('pin/2025-video.json').html, /video-box" href="[^"]+\/video\/1917184186026037751"/);
  });

  it('reads a question', () => {
    const body = workIn('question/2026-detail.json');
    assertHas(body, {
      answer_count: 1409,
      comment_count: 88,
      vote_count: 100,
      published_at: iso(1721302922),
    });
    assert.equal(body.html, json('question/2026-detail.json').detail);
  });
});

describeCaptures('page captures', () => {
  const pages = [
    ['page-answer/2026-answer.html', 'answer', '1957384674738435667', 'Mr.看海', 1469, 75],
    ['page-article/2025-heavy-math.html', 'article', '22925478480', '浮生梦晓', 108],
    ['page-article/2025-server-html.html', 'article', '52090691', 'Machenike机械师', 95],
    ['page-article/2026-formulas-table.html', 'article', '1941550112007497149', '不会算法的统计人', 109, 5],
    ['page-article/2026-video-linkcard.html', 'article', '110711135', '西四逸先生', 29, 1],
    ['page-profile/2024-pins.html', 'pin', '1734229600761311232', '墨苍离', 7, 5],
    ['page-question/2026-five-answers.html', 'answer', '1024381944', '38个ATP', 46, 2],
    ['page-question/2026-gifs.html', 'answer', '2025512591', '南木予舍', 17],
    ['page-question/2026-five-answers.html', 'question', '372814191', undefined, 3, 1],
    ['page-question/2026-gifs.html', 'question', '475651694'],
    ['page-question/2026-no-answers.html', 'question', '540087629'],
  ];
  const hanIn = (html) => plainText(html).replace(/\P{sc=Han}/gu, '');

  for (const [name, type, id, author, votes, comments] of pages) {
    it(`reads the ${type} in ${name} by state alone and by DOM alone`, () => {
      const source = readCapture(name);
      const state = new PageState(source).work({ type, id });
      const stateless = source.replace(/<script id="js-initialData".*?<\/script>/s, '');
      const dom = readDom({ type, id }, stateless, 'https://www.zhihu.com/elsewhere');
      for (const body of [state, dom]) {
        if (author) assert.equal(body.author.name, author);
        if (votes) assert.equal(body.vote_count, votes);
        if (comments) assert.equal(body.comment_count, comments);
      }
      const { url, title, question, answer_count } = state;
      assertHas(dom, { url, title, question, answer_count, truncated: false });
      if (author) assert.equal(dom.author.url_token, state.author.url_token);
      if (dom.comment_count !== null) assert.equal(dom.comment_count, state.comment_count);
      if (source.includes('content="20') && type !== 'pin')
        assert.equal(dom.published_at, state.published_at);
      assert.equal(hanIn(dom.html).slice(0, 40), hanIn(state.html).slice(0, 40));
      assert.ok(hanIn(dom.html).length >= 0.95 * hanIn(state.html).length);
    });
  }

  it("keeps an article's cover, and takes no avatar for one", () => {
    const coverBy = (name, id) =>
      [
        new PageState(readCapture(name)).work({ type: 'article', id }),
        readDom({ type: 'article', id }, readCapture(name), ''),
      ].map(({ html }) => /^<figure><img src="[^"]+v2-(\w{8})/.exec(html)?.[1]);
    assert.deepEqual(coverBy('page-article/2026-video-linkcard.html', '110711135'), ['a1e6e8a6', 'a1e6e8a6']);
    assert.deepEqual(coverBy('page-article/2026-formulas-table.html', '1941550112007497149'), [
      undefined,
      undefined,
    ]);
  });

  it('reads the older state', () => {
    const body = new PageState(asPage('page-answer/2024-initial-data.json')).work({
      type: 'answer',
      id: '3372966744',
    });
    assert.equal(body.question.id, '640511134');
    assert.match(body.html, /^<p/);
  });

  it('marks the answers that a guest gets as cut short, and does not pass them on as whole', () => {
    const state = new PageState(asPage('page-question/2026-initial-data.json'));
    for (const id of ['1309100505', '2543422324', '3601426439'])
      assert.equal(state.work({ type: 'answer', id }).truncated, true);
    assert.deepEqual(
      state.wholeBodies().map(({ id }) => id),
      ['292527529'],
    );
  });

  it("gives a question's answers in the page's order", () => {
    const state = new PageState(readCapture('page-question/2026-five-answers.html'));
    assert.equal(state.wholeBodies().length, 6);
    const rows = rowsOf(readItems()(state.answersOf('372814191')));
    assert.deepEqual(
      rows.slice(0, 2).map(({ id }) => id),
      ['1024381944', '1063266908'],
    );
  });

  it('reads a member from their page', () => {
    const member = readMember(
      'canglimo',
      new PageState(readCapture('page-profile/2024-pins.html')).member('canglimo'),
    );
    assertHas(member, { name: '墨苍离', follower_count: 603423 });
  });

  it("reads a member's first pins from their page", () => {
    const state = new PageState(readCapture('page-profile/2024-pins.html'));
    const rows = rowsOf(readItems()(state.worksOf('canglimo', 'pins')));
    assert.deepEqual([rows.length, rows[0].id], [10, '1734229600761311232']);
  });

  it('takes nothing from a page that holds only other items', () => {
    const source = readCapture('page-home/2026-redirected-from-question.html');
    const url = 'https://www.zhihu.com/answer/1';
    assert.throws(() => assertArrived({ url, source }), { code: 'NOT_FOUND' });
    for (const page of [source, ...pages.map(([name]) => readCapture(name))]) {
      for (const type of ['answer', 'article', 'pin', 'question']) {
        assert.throws(() => new PageState(page).work({ type, id: '1' }), { code: 'PARSE_ERROR' });
        if (page.length < 130_000)
          assert.throws(() => readDom({ type, id: '1' }, page, url), { code: 'PARSE_ERROR' });
      }
    }
  });
});

describeCaptures('comment captures', () => {
  for (const name of filesIn('comments')) {
    it(`reads ${name}`, () => {
      const raw = json(name);
      const batch = readComments(raw);
      assert.equal(batch.entries.length, raw.data.length);
      assert.equal(batch.next, raw.paging.is_end ? null : raw.paging.next);
      assert.equal(batch.total, raw.counts?.total_counts ?? raw.common_counts);
      rowsOf(batch).forEach((row, at) => {
        const sent = raw.data[at];
        assertHas(commentSchema.parse(row), {
          id: String(sent.id),
          html: sent.content,
          created_at: iso(sent.created_time),
          like_count: sent.like_count ?? sent.vote_count,
          reply_count: sent.child_comment_count,
        });
        assert.equal(row.author.name, (sent.author.member ?? sent.author).name);
        assert.equal(row.replies.length, sent.child_comments.length);
      });
    });
  }

  it("finds the author's badge, the addressee, the region and the moderation notice", () => {
    const replies = rowsOf(readComments(json('comments/2025-child.json')));
    assert.deepEqual(
      replies.slice(0, 3).map((row) => row.is_author),
      [false, true, false],
    );
    assert.equal(replies.filter((row) => row.reply_to_author).length, 1);
    assert.equal(rowsOf(readComments(json('comments/2026-root-answer.json')))[0].region, '新加坡');
    assert.equal(rowsOf(readComments(json('comments/2025-legacy-root.json')))[0].region, '浙江');
    assert.equal(readComments(json('comments/2026-root-first-page.json')).notice.zh, '评论由作者筛选后显示');
    assert.equal(readComments(json('comments/2026-root-answer.json')).notice, undefined);
  });
});

describeCaptures('list captures', () => {
  const lists = [
    [
      'hot/2026-hot-list-bare-big-ids.json',
      readHot,
      4,
      { id: '2094093125488566874', context: '417 万热度', author: null },
    ],
    ['hot/2025-hot-list-card-shape.json', readHot, 30, { id: '1902702974792364470', context: '1880 万热度' }],
    [
      'feed/2026-recommend.json',
      readFeed,
      6,
      { url: 'https://zhuanlan.zhihu.com/p/1994124775983970078', vote_count: 161 },
    ],
    ['feed/2021-recommend-ad-zvideo.json', readFeed, 6, { id: '1506977327', comment_count: 685 }],
    ['feed/2026-moments-items.json', (data) => readFeed({ data }), 2, { context: '脱敏用户003赞同了回答' }],
    ['question/2026-feeds.json', readFeed, 5, { id: '1024176651', vote_count: 4 }],
    ['member/2024-answers.json', readItems(), 18, { id: '3379156144', vote_count: null, comment_count: 47 }],
    ['member/2024-articles.json', readItems(), 19, { id: '680621026', vote_count: 169 }],
    ['member/2024-pins.json', readItems(), 20, { id: '1736160848526012416', title: null, vote_count: 126 }],
    [
      'member/2017-followees.json',
      readItems(),
      20,
      { url: 'https://www.zhihu.com/people/thegibook', title: '秦春林' },
    ],
    [
      'collection/2023-favlists-of-answer.json',
      readItems(),
      7,
      { url: 'https://www.zhihu.com/collection/739690756' },
    ],
    [
      'search/2023-general-full-page.json',
      readSearch,
      20,
      { id: '2908929856', title: '有没有关于赵丽颖的瓜？' },
    ],
    ['search/2026-general.json', readSearch, 2, { content_type: 'member', title: '匿名用户甲' }],
    ['search/2026-people.json', readSearch, 1, { title: '匿名机构甲' }],
  ];

  for (const [name, read, length, first] of lists) {
    it(`reads ${name}`, () => {
      const batch = read(json(name));
      assert.deepEqual([batch.entries.length, batch.odd], [length, 0]);
      assertHas(batch.entries[0].row, first);
      for (const row of rowsOf(batch)) {
        assert.deepEqual(itemSchema.parse(row), row);
        assert.ok(readCapture(name).includes(row.id));
        assert.ok(row.title ?? row.excerpt);
        assert.doesNotMatch(`${row.title} ${row.excerpt}`, /<\/?(em|p|br|img|b)\b|&(amp|quot|#\d+);/);
      }
    });
  }

  it('says who caused a row of the following feed', () => {
    const [{ activity }] = rowsOf(readFeed({ data: json('feed/2026-moments-items.json') }));
    assert.deepEqual(
      [activity.actors[0].url_token, activity.at],
      ['redacted-person-token-003', iso(1786858762)],
    );
  });

  it('passes on only the bodies that came', () => {
    const bodies = (batch) => batch.entries.filter(({ whole }) => whole).length;
    assert.equal(bodies(readItems()(json('member/2024-answers.json'))), 18);
    assert.equal(bodies(readItems()(json('member/2024-articles.json'))), 0);
    assert.equal(bodies(readHot(json('hot/2026-hot-list-bare-big-ids.json'))), 0);
  });

  it('does not take the hot searches for the hot list', () => {
    assert.throws(() => readHot(json('hot/2026-hot-search.json')), { code: 'PARSE_ERROR' });
  });

  it('reads members and a collection', () => {
    const followees = readUsers(json('member/2017-followees.json'));
    assert.deepEqual([followees.entries.length, followees.total], [20, 87]);
    assertHas(followees.entries[0].row, {
      name: '秦春林',
      follower_count: 309,
      answer_count: 2,
      articles_count: 8,
    });
    assertHas(readMember('ren-huan-xiang', json('member/2026-card.json')), {
      name: '任幻想',
      answer_count: 1631,
    });
    for (const raw of ['member/2026-full-profile.json', 'member/2026-me.json'].map(json))
      assertHas(readMember(raw.id, raw), { name: raw.name, follower_count: raw.follower_count ?? null });
    const info = { title: '短短短短短短短短短短短短', description: '你为什么这么短？' };
    assert.deepEqual(listInfo.parse(json('collection/2019-info.json')), info);
    assert.deepEqual(listInfo.parse({ collection: json('collection/2019-info.json') }), info);
  });
});
