import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readStream } from '../../src/open-platform/chat-reply.ts';
import { ask } from '../../src/open-platform/chat.ts';
import { answer, reasoning } from '../stand-in/open-platform/content.ts';
import { until } from '../support/editor/eventually.ts';
import { assertFails, seeded, usePlatform } from './support.ts';

const user = (content) => ({ role: 'user', content });
const assistant = (content) => ({ role: 'assistant', content });

describe('Zhida', () => {
  const rig = usePlatform();
  const chat = (options = {}, env = {}) => ask(rig.access(env), 'zhida-fast-1p5', [user('问')], options);

  it('streams reasoning and then the answer, whole, past keep-alives and split characters', async () => {
    rig.platform.pieceDelayMs = 2;
    const [pieces, thoughts] = [[], []];
    const whole = await ask(rig.access(), 'zhida-thinking-1p5', [user('问')], {
      onAnswer: (piece) => pieces.push(piece),
      onReasoning: (piece) => thoughts.push(piece),
    });
    assert.deepEqual(whole, { answer, reasoning });
    assert.deepEqual([pieces.join(''), thoughts.join('')], [answer, reasoning]);
    assert.ok(pieces.length > 10);
    assert.deepEqual(rig.platform.chats()[0].body, {
      model: 'zhida-thinking-1p5',
      messages: [user('问')],
      stream: true,
    });
  });

  it('joins a four-byte character', async () => {
    Object.assign(rig.platform, { answer: '🙂'.repeat(9), pieceDelayMs: 5 });
    assert.equal((await chat()).answer, '🙂'.repeat(9));
  });

  it('accepts a reply that is not streamed', async () => {
    rig.platform.faults.push('not-streamed');
    assert.equal((await chat()).answer, answer);
  });

  it('sends history natively, or as a transcript to the agent', async () => {
    const conversation = [user('规则'), user('一'), assistant('二'), assistant(' '), user('三')];
    await ask(rig.access(), 'zhida-fast-1p5', conversation);
    await ask(rig.access(), 'zhida-agent', conversation);
    assert.deepEqual(
      rig.platform.chats().map(({ body }) => body.messages),
      [
        [user('规则\n\n一'), assistant('二'), user('三')],
        [user('以下是之前的对话：\n\n用户：规则\n\n一\n\n助手：二\n\n请接着回答：\n\n三')],
      ],
    );
  });

  it('spends nothing on no question, too much text or a call already cancelled', async () => {
    for (const conversation of [[], [user(' ')], [user('a'), assistant('b')], [user('长'.repeat(200_001))]])
      await assertFails(ask(rig.access(), 'zhida-fast-1p5', conversation), 'INVALID_PARAM');
    await assertFails(chat({ signal: AbortSignal.abort() }), 'CANCELLED');
    assert.deepEqual(rig.platform.requests, []);
  });

  const impatient = { ZHIHU_MCP_NAV_TIMEOUT_MS: '100' };
  const faults = [
    ['mid-stream-error', 'SERVICE_ERROR', /upstream model failed.*incomplete.*18 characters/],
    ['stops-early', 'NETWORK_ERROR', /ended before.*incomplete/],
    ['connection-cut', 'NETWORK_ERROR', /connection.*incomplete/],
    ['bad-frame', 'PARSE_ERROR', /incomplete/],
    ['length', 'SERVICE_ERROR', /stopped early \(length\).*incomplete/],
    ['empty-answer', 'SERVICE_ERROR', /empty answer/],
    ['throttled', 'RATE_LIMITED', /rate limit exceeded/],
    ['no-reply', 'NETWORK_ERROR', /sent nothing for 0.4 s/, impatient],
    ['falls-silent', 'NETWORK_ERROR', /sent nothing for 0.4 s/, impatient],
    ['only-keep-alive', 'NETWORK_ERROR', /had not finished after 4 s/, impatient],
  ];
  for (const [fault, code, message, env] of faults) {
    it(`fails with ${code}, and does not retry, on ${fault}`, async () => {
      rig.platform.faults.push(fault);
      await assertFails(chat({}, env), code, message);
      assert.equal(rig.platform.chats().length, 1);
    });
  }

  it('names a spent quota, an unknown model and a bad secret in either form', async () => {
    await assertFails(ask(rig.access(), 'zhida-0', [user('问')]), 'INVALID_PARAM', /does not exist/);
    await assertFails(ask(rig.access({}, 'wrong'), 'zhida-agent', [user('问')]), 'BAD_SECRET');
    rig.platform.faults.push({ body: { Code: 20001, Message: 'Authorization failed' } });
    await assertFails(chat(), 'BAD_SECRET', /Authorization failed/);
    rig.platform.remaining.zhida_openai = 0;
    await assertFails(chat(), 'QUOTA_EXCEEDED', /100 calls of zhida_openai/);
  });

  it('closes the connection when cancelled', async () => {
    rig.platform.faults.push('only-keep-alive');
    const stop = new AbortController();
    await assertFails(chat({ signal: stop.signal, onAnswer: () => stop.abort() }), 'CANCELLED');
    await until(() => rig.platform.chats()[0].abandoned);
  });

  it('redacts a secret that is echoed across frames', async () => {
    rig.platform.answer = `你的密钥是 ${rig.platform.secret}，不是 demo`;
    let streamed = '';
    const whole = await chat({ onAnswer: (piece) => (streamed += piece) });
    assert.deepEqual([whole.answer, streamed], Array(2).fill('你的密钥是 [secret]，不是 demo'));
  });
});

describe('a Zhida stream', () => {
  const streams = fc.record({
    deltas: fc.array(fc.string({ unit: 'binary' })),
    newline: fc.constantFrom('\n', '\r\n'),
    space: fc.constantFrom('', ' '),
    cuts: fc.array(fc.nat()),
  });
  const frame = (delta, finish_reason = null) => JSON.stringify({ choices: [{ delta, finish_reason }] });
  const wire = ({ deltas, newline, space }) =>
    [...deltas.map((content) => frame({ content })), frame({}, 'stop')]
      .map((data) => `: keep-alive${newline}data:${space}${data}${newline}${newline}`)
      .join('');
  async function read(text, cuts) {
    const places = [0, ...cuts.map((cut) => cut % (text.length + 1)).sort((a, b) => a - b)];
    const pieces = places.map((from, index) => text.slice(from, places[index + 1]));
    let content = '';
    await readStream(pieces, 'a-long-secret', (delta) => (content += delta.content));
    return content;
  }

  it('reads the same however it is cut into chunks', () =>
    fc.assert(
      fc.asyncProperty(streams, async (stream) =>
        assert.equal(await read(wire(stream), stream.cuts), stream.deltas.join('')),
      ),
      seeded,
    ));

  it('is never taken for whole when it ends before its finish frame', () =>
    fc.assert(
      fc.asyncProperty(streams, fc.nat(), async (stream, end) => {
        const text = wire(stream).trimEnd();
        await assertFails(read(text.slice(0, end % text.length), stream.cuts), 'NETWORK_ERROR');
      }),
      seeded,
    ));
});
