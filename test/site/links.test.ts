import assert from 'node:assert/strict';
import fc from 'fast-check';
import { pageUrl } from '../../src/model/link.ts';
import { findLink, parseContentLink, parseLink, parseMemberToken } from '../../src/site/links.ts';

const seeded = { seed: 20260101, numRuns: 500 };
const BIG = '2047878874239963146';
const answer = { type: 'answer', id: BIG };
const longAnswer = { ...answer, question_id: '7' };
const [article, pin, question] = ['article', 'pin', 'question'].map((type) => ({ type, id: '12' }));

const forms = {
  [`https://www.zhihu.com/question/7/answer/${BIG}?utm_psn=1&share_code=x#top`]: longAnswer,
  [`http://zhihu.com/answer/${BIG}/`]: answer,
  [`m.zhihu.com/question/7/answer/${BIG}`]: longAnswer,
  [`//www.zhihu.com/appview/answer/${BIG}`]: answer,
  [`https://www.zhihu.com/tardis/bd/ans/${BIG}?source_id=1001`]: answer,
  [`zhihu://answers/${BIG}`]: answer,
  'zhuanlan.zhihu.com/p/12': article,
  'https://www.zhihu.com/tardis/zm/art/12': article,
  'https://www.zhihu.com/appview/p/12': article,
  'https://www.zhihu.com/oia/articles/12': article,
  'zhihu://articles/12': article,
  'https://link.zhihu.com/?target=https%3A//zhuanlan.zhihu.com/p/12': article,
  'http://link.zhihu.com/?target=https://zhuanlan.zhihu.com/p/12': article,
  'https://www.zhihu.com/pin/12?native=0': pin,
  'https://www.zhihu.com/appview/pin/12': pin,
  'zhihu://pin/12': pin,
  'www。zhihu。com/question/12': question,
  'https://www.zhihu.com/question/12/answers/updated': question,
  'https://www.zhihu.com/tardis/sogou/qus/12': question,
  'zhihu://questions/12': question,
  'https://www.zhihu.com/zvideo/12': { type: 'zvideo', id: '12' },
  'https://www.zhihu.com/collection/12?page=2': { type: 'collection', id: '12' },
  'https://www.zhihu.com/column/c\\_12': { type: 'column', id: 'c_12' },
  'https://zhuanlan.zhihu.com/tea-notes': { type: 'column', id: 'tea-notes' },
  'https://www.zhihu.com/people/A.B.Tea': { type: 'member', token: 'A.B.Tea' },
  'https://www.zhihu.com/people/tea-/answers/by_votes': {
    type: 'member',
    token: 'tea-',
    tab: 'answers',
    byVotes: true,
  },
  'https://www.zhihu.com/people/tea/answers/included': { type: 'member', token: 'tea', hasOtherTab: true },
  'https://www.zhihu.com/people/tea/%20': { type: 'member', token: 'tea' },
  'HTTPS://WWW.ZHIHU.COM/ORG/Tea/POSTS': { type: 'member', token: 'Tea', tab: 'posts' },
  'https://www.zhihu.com/people/tea/following/topics': { type: 'member', token: 'tea', hasOtherTab: true },
  'https://www.zhihu.com/people/tea/pins_': { type: 'member', token: 'tea', tab: 'pins' },
  'https://www.zhihu.com/people/tea/activities': { type: 'member', token: 'tea' },
};

const surroundings = [
  (url) => `  ${url}\r\n`,
  (url) => `茶怎么泡？ - 某人的回答 - 知乎${url}`,
  (url) => `${url}【茶怎么泡？】`,
  (url) => `看（${url}），很好。`,
  (url) => `链接：${url}。123`,
  (url) => `“${url}”①`,
  (url) => `${url}①`,
  (url) => `[茶](${url} "title")`,
  (url) => `[${url}](${url})`,
  (url) => `<${url}>`,
  (url) => `**${url}**`,
  (url) => `See ${url}. Or https://example.com/a, perhaps!`,
  (url) => `https://example.com，${url}！`,
];

const disguises = [
  (url) => url,
  (url) => url.replace(/[!-~]/g, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0)),
  (url) => `\ufeff${[...url].join('\u200b')}\u2060`,
];

const id = fc.bigInt({ min: 1n, max: 10n ** 19n }).map(String);
const token = fc.stringMatching(/^[a-zA-Z0-9]([a-zA-Z0-9.-]{0,20}[a-z0-9-])?$/);
const anyLink = fc.oneof(
  fc.record({ type: fc.constantFrom('answer', 'article', 'pin', 'question', 'collection', 'zvideo'), id }),
  fc.record({ type: fc.constant('answer'), id, question_id: id }),
  fc.record({ type: fc.constant('member'), token, tab: fc.constantFrom('answers', 'pins', 'following') }),
  fc.record({ type: fc.constant('member'), token }),
);

describe('links', () => {
  it('reads every form, in any surroundings', () => {
    for (const [url, link] of Object.entries(forms))
      for (const surround of surroundings) assert.deepEqual(findLink(surround(url)), link, surround(url));
  });

  it('reads back any page address, however it was pasted', () => {
    const pasted = [fc.constantFrom(...surroundings), fc.constantFrom(...disguises)];
    const property = fc.property(anyLink, ...pasted, (link, surround, disguise) => {
      assert.deepEqual(parseLink(surround(disguise(pageUrl(link)))), { ...link });
    });
    fc.assert(property, seeded);
  });

  for (const text of [
    'https://www.zhihu.com.example.com/question/1',
    'https://notzhihu.com/question/1',
    'not-zhihu.com/question/1',
    'https://www.zhihu.com@example.com/question/1',
    'https://example.com@www.zhihu.com/question/1',
    'example.com@zhihu.com/question/1',
    'https://example.com\\@www.zhihu.com/question/1',
    'https://example.com/www.zhihu.com/question/1',
    'https://example.com/?next=https://www.zhihu.com/question/1',
    'https://example.com#https://www.zhihu.com/question/1',
    'https://www.zh\u0456hu.com/question/1',
    'https://知zhihu.com/question/1',
    'ézhihu.com/question/1',
    'https://www.zhihu.com:8443/question/1',
    'ftp://www.zhihu.com/question/1',
    'https://link.zhihu.com/?target=https%3A//example.com/question/1',
    'https://www.zhihu.com/question/1/answer/x',
    'https://www.zhihu.com/question/12abc',
    'https://www.zhihu.com/people/..',
    'https://zhuanlan.zhihu.com/write',
    'https://www.zhihu.com/',
    '12345',
    '',
  ]) {
    it(`refuses ${JSON.stringify(text)}`, () =>
      assert.throws(() => parseLink(text), { code: 'INVALID_URL' }));
  }

  it('names the host that is not Zhihu', () => {
    assert.throws(
      () => parseLink('https://zhihu.example.com/pin/1'),
      /zhihu\.example\.com, which is not Zhihu/,
    );
  });

  it('does not choose between two links', () => {
    for (const between of [' ', '，', '']) {
      const text = `https://www.zhihu.com/pin/1${between}https://www.zhihu.com/pin/2`;
      assert.throws(() => parseLink(text), /more than one.*pin\/1 and .*pin\/2/);
      assert.equal(findLink(text), undefined);
    }
    assert.deepEqual(parseLink(`zhihu.com/question/7/answer/${BIG} zhihu.com/answer/${BIG}`), longAnswer);
  });

  it('says when a link is of another kind', () => {
    assert.throws(() => parseContentLink('zhihu.com/people/tea'), /to a member, not/);
    assert.throws(() => parseMemberToken('zhihu.com/pin/1'), { code: 'INVALID_URL' });
  });

  it('takes a member by token or by link', () => {
    for (const text of ['A.B-1', ' @A.B-1\u200b ', '主页：https://www.zhihu.com/people/A.B-1/pins'])
      assert.equal(parseMemberToken(text), 'A.B-1');
    for (const text of ['', '..', 'a b', 'a?b'])
      assert.throws(() => parseMemberToken(text), { code: 'INVALID_PARAM' });
  });

  it('gives a link or INVALID_URL for any text', () => {
    const pieces = [
      'https://',
      'zhihu://',
      'www.',
      'link.',
      'zhihu.com',
      '/question/',
      '/people/',
      '?target=',
      '1',
    ];
    const text = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 2 })));
    const property = fc.property(text, (parts) => {
      const link = findLink(parts.join(''));
      if (link) assert.match(pageUrl(link), /^https:\/\/(www|zhuanlan)\.zhihu\.com\/[\w./-]+$/);
      else assert.throws(() => parseLink(parts.join('')), { code: 'INVALID_URL' });
    });
    fc.assert(property, { ...seeded, numRuns: 3000 });
  });

  it('gets through a megabyte of near misses', () => {
    for (const unit of ['a', '.', 'a.', '/', 'https://', '//a', 'a@', 'link.zhihu.com/?target='])
      assert.deepEqual(findLink(`${unit.repeat(1e6 / unit.length)} zhihu.com/pin/12`), pin);
  });
});
