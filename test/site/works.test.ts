import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readComments } from '../../src/site/comments.ts';
import { readFeed, readHot, readSearch } from '../../src/site/feeds.ts';
import { readCollection, readItems, readUsers } from '../../src/site/items.ts';
import { readDom } from '../../src/site/page-dom.ts';
import { readWork } from '../../src/site/works.ts';

const read = (type, fields) => readWork({ type, id: '5' }, { id: 5, type, ...fields });
const words = (content) => ({ type: 'text', content });
const answer = { id: '5', type: 'answer', content: '<p>茶</p>' };

describe('answers and articles', () => {
  it('gives null for what Zhihu did not send', () => {
    const { title, author, vote_count, published_at, question } = read('answer', {
      content: '',
      created_time: 0,
    });
    assert.deepEqual([title, author, vote_count, published_at, question], [null, null, null, null, null]);
  });

  it('takes votes from the reaction, and never its like count', () => {
    const reaction = { statistics: { up_vote_count: 9, like_count: 2 } };
    assert.equal(read('answer', { content: '', reaction }).vote_count, 9);
  });

  it('refuses another item, a rounded id and a missing body', () => {
    for (const fields of [
      { id: 6 },
      { type: 'article' },
      { id: 2 ** 60 },
      { content: undefined },
      { content: {} },
    ])
      assert.throws(() => read('answer', { ...answer, ...fields }), { code: 'PARSE_ERROR' });
  });

  it('marks withheld text, with no false alarm', () => {
    const isCut = (fields) => read('answer', { ...answer, ...fields }).truncated;
    assert.equal(isCut({ content_need_truncated: true }), true);
    assert.equal(isCut({ answer_type: 'PAID' }), true);
    assert.equal(isCut({ content_need_truncated: true, content: `<p>${'茶'.repeat(5000)}</p>` }), false);
    assert.equal(isCut({ paid_info: { type: '', content: '', has_purchased: false } }), false);
    assert.equal(isCut({ answer_type: 'paid', paid_info: { has_purchased: true } }), false);
  });

  it('shows a cover once', () => {
    const picture = (size) => `https://pic1.zhimg.com/v2-${'a'.repeat(32)}_${size}.jpg`;
    const content = `<img src="${picture('r')}">`;
    assert.equal(read('article', { content, image_url: picture('720w') }).html, content);
    assert.match(
      read('article', { content: '<p>茶</p>', image_url: picture('720w') }).html,
      /^<figure>.*<p>茶/,
    );
  });
});

describe('pins', () => {
  it('quotes a repost with its author and link, as text', () => {
    const origin_pin = { id: '4', author: { name: '<b>"甲"' }, content: [words('题 | 原文')] };
    const { title, html } = read('pin', { content: [words('转')], origin_pin });
    assert.equal(title, null);
    assert.equal(
      html,
      '<div>转</div><blockquote><p><a href="https://www.zhihu.com/pin/4">@&#60;b&#62;&#34;甲&#34;</a></p>' +
        '<p><b>题</b></p><div>原文</div></blockquote>',
    );
  });

  it('shows cards and polls, and says when a block cannot be shown', () => {
    const card = { type: 'link_card', url: 'https://example.com/?a="', data_draft_title: '<i>' };
    const bottom_poll = { voting: { title: '哪种？', options: [{ title: '<红>' }, { title: '绿' }] } };
    const pin = read('pin', { content: [card, { type: 'poll' }], bottom_poll });
    assert.match(
      pin.html,
      /href="https:\/\/example.com\/\?a=&#34;">&#60;i&#62;<\/a>.*哪种？.*<li>&#60;红&#62;<\/li>/,
    );
    assert.equal(pin.notice, undefined);
    assert.match(read('pin', { content: [words('茶'), { type: 'hologram' }] }).notice.en, /only on Zhihu/);
  });

  it('leaves a bar later in the text alone', () => {
    assert.equal(read('pin', { content: [words('一<br>二 | 三')] }).title, null);
  });

  it('reports a deleted pin as missing', () => {
    assert.throws(() => read('pin', { is_deleted: true, content: [] }), { code: 'NOT_FOUND' });
  });

  it('reads a repost and a paid answer from the DOM', () => {
    const repost = `<div class="PinItem" data-zop='{"itemId":2047878874239963146}'><span class="RichText">题 | 转</span>
      <div class="PinItem-content-originpin"><a class="UserLink-link">甲</a><span class="RichText">原文</span></div></div>`;
    const pin = readDom({ type: 'pin', id: '2047878874239963146' }, repost, '');
    assert.deepEqual(
      [pin.title, pin.html],
      ['题', '<div>转</div><blockquote><p>@甲</p><div>原文</div></blockquote>'],
    );
    const paid = `<div class="AnswerItem" data-zop='{"itemId":"5"}'><div class="RichContent-inner">茶</div>
      <div class="KfeCollection-PaidAnswerFooter"></div></div>`;
    assert.equal(readDom({ type: 'answer', id: '5' }, paid, '').truncated, true);
  });
});

describe('rows', () => {
  it('counts an odd row, drops an advert, and opens a group', () => {
    const group = { type: 'feed_group', list: [{ target: answer }, { target: { type: 'topic' } }] };
    const batch = readFeed({ data: [{ type: 'feed_advert' }, group, { target: { type: 'answer' } }] });
    assert.deepEqual([batch.entries.map(({ key }) => key), batch.odd], [['answer-5'], 1]);
  });

  it('fails on a page of nothing but odd rows', () => {
    assert.throws(() => readFeed({ data: [{ type: 'feed_advert' }, { moved: answer }] }), {
      code: 'PARSE_ERROR',
    });
  });

  it('does not pass on a cut-short body', () => {
    const data = [
      { content: { ...answer, content_need_truncated: true } },
      { content: { ...answer, id: '6' } },
    ];
    assert.deepEqual(
      readCollection({ data }).entries.map(({ whole }) => whole?.id),
      [undefined, '6'],
    );
  });

  it('keeps angle brackets in a search title', () => {
    const object = { id: '1', type: 'article', title: '<em>vector</em><int> &amp; co' };
    assert.equal(
      readSearch({ data: [{ type: 'search_result', object }] }).entries[0].row.title,
      'vector<int> & co',
    );
  });

  it('ends comments that are empty but never say so', () => {
    const batch = readComments({
      data: [],
      paging: { is_end: false, next: 'https://www.zhihu.com/?offset=1' },
    });
    assert.deepEqual([batch.next, batch.notice.en], [null, 'Comments are closed or hidden.']);
    assert.equal(readComments({ data: [], paging: { is_end: true, totals: 0 } }).notice, undefined);
  });

  it('gives rows or PARSE_ERROR for any JSON', () => {
    const key = fc.constantFrom(
      'type',
      'id',
      'content',
      'target',
      'object',
      'author',
      'title',
      'list',
      'created',
    );
    const values = [fc.constantFrom('answer', 'pin', 'people', '1', null), fc.double(), fc.string()];
    const row = fc.object({ key, values, maxKeys: 6 });
    const reader = fc.constantFrom(
      readFeed,
      readHot,
      readSearch,
      readItems(),
      readCollection,
      readUsers,
      readComments,
    );
    const property = fc.property(reader, fc.array(row, { maxLength: 3 }), (readList, data) => {
      try {
        for (const entry of readList({ data }).entries) assert.ok(entry.key);
      } catch (error) {
        assert.equal(error.code, 'PARSE_ERROR', error.stack);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 1500 });
  });
});
