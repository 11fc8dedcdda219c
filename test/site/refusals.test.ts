import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseJson } from '../../src/site/json.ts';
import { parseQrReply } from '../../src/site/login.ts';
import { readApiReply, refusalOfPage } from '../../src/site/refusals.ts';
import { capturesIn, describeCaptures, readCapture } from '../support/captures.ts';

const url = 'https://www.zhihu.com/question/1';
const envelope = (code) => JSON.stringify({ error: { code, message: '…', need_login: true } });

describe('refusals', () => {
  const cases = [
    [401, 100, 'signed_out', 'NOT_LOGGED_IN'],
    [401, 101, 'signed_out', 'NOT_LOGGED_IN'],
    [403, 40353, 'signed_out', 'NOT_LOGGED_IN'],
    [403, 40352, 'human_check', 'ANTI_CRAWLER'],
    [403, 40362, 'blocked', 'ANTI_CRAWLER'],
    [403, 10003, 'signature', 'ANTI_CRAWLER'],
    [403, 106, 'forbidden', 'NOT_FOUND'],
    [404, 4041, 'not_found', 'NOT_FOUND'],
  ];
  for (const [status, number, kind, code] of cases) {
    it(`knows ${number} by its code, under any status, as a reply or a page`, () => {
      for (const reply of [status, 200].map((status) => ({ url, status, body: envelope(number) }))) {
        assert.throws(() => readApiReply(reply), { kind, code });
        assert.equal(refusalOfPage(reply).kind, kind);
      }
    });
  }

  it('falls back on the status', () => {
    for (const [status, code] of Object.entries({
      410: 'NOT_FOUND',
      429: 'RATE_LIMITED',
      502: 'SERVICE_ERROR',
    })) {
      assert.throws(() => readApiReply({ url, status: Number(status), body: '<html>' }), { code });
    }
    assert.throws(() => readApiReply({ url, status: 200, body: '{"id":' }), { code: 'PARSE_ERROR' });
  });

  it('is not fooled by an article about error pages', () => {
    const body = `<p>没有知识存在的荒原 &lt;div class="ErrorPage"&gt; 安全验证 captcha</p><pre>${envelope(40362)}</pre>`;
    assert.equal(refusalOfPage({ url, status: 200, body: body.padEnd(6000) }), undefined);
  });

  it('offers only a Zhihu page as the place to deal with it', () => {
    const body = JSON.stringify({ error: { code: 40352, redirect: 'https://www.zhihu.com.example.com/' } });
    assert.throws(() => readApiReply({ url, status: 403, body }), { pageUrl: undefined });
  });
});

describeCaptures('refusals in the captures', () => {
  it('classifies each', () => {
    const kinds = capturesIn('error').map((name) => [
      name,
      refusalOfPage({ url, status: 200, body: readCapture(name) })?.kind,
    ]);
    assert.deepEqual(Object.fromEntries(kinds), {
      'error/10003.json': 'signature',
      'error/101-not-logged-in.json': 'signed_out',
      'error/40352-unhuman.json': 'human_check',
      'error/40362-as-shown-by-chrome.html': 'blocked',
      'error/40362.json': 'blocked',
      'error/unhuman-page.html': 'human_check',
      'error/zse-ck-challenge.html': 'challenge',
    });
  });

  it('takes no real page for one', () => {
    for (const name of ['page-answer', 'page-article', 'page-question', 'page-home'].flatMap(capturesIn)) {
      assert.equal(refusalOfPage({ url, status: 200, body: readCapture(name) }), undefined, name);
    }
  });
});

describe('parseJson', () => {
  it('keeps every id exact, and everything else as JSON.parse has it', () => {
    const property = fc.property(
      fc.bigInt(2n ** 53n, 10n ** 19n),
      fc.string(),
      fc.integer(),
      (id, text, count) => {
        const rest = JSON.stringify({ text, count, ratio: 0.5 }).slice(1);
        assert.deepEqual(parseJson(`{"id":${id},${rest}`), { id: String(id), text, count, ratio: 0.5 });
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

describe('QR replies', () => {
  const now = 1_800_000_000_000;
  const expiry = (expires_at) => parseQrReply({ token: 't', link: 'l', expires_at }, now).expiresAt;

  it('takes the expiry as a duration or a time, but never as past', () => {
    assert.deepEqual([120, now / 1000 + 120, now + 120_000].map(expiry), Array(3).fill(now + 120_000));
    assert.equal(expiry(now / 1000 - 5), undefined);
  });

  it('tells scanned, expired and renewed apart', () => {
    const polls = [{ status: 0 }, { status: 1 }, { status: 2 }, { status: 5, new_token: { Token: 'n' } }];
    assert.deepEqual(
      polls.map((poll) => parseQrReply(poll, now)),
      [undefined, { type: 'scanned' }, { type: 'expired' }, { type: 'renewed', token: 'n' }],
    );
  });
});
