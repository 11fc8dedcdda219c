import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { answer } from '../../stand-in/open-platform/content.ts';
import { startOpenPlatform } from '../../stand-in/open-platform/server.ts';
import { until } from '../../support/editor/host.ts';

const { User, Assistant } = vscode.LanguageModelChatMessage;

describe('Zhida as language models', () => {
  let platform;
  before(async () => {
    platform = await startOpenPlatform();
    await vscode.extensions.getExtension('zhihu-for-vscode.zhihu-for-vscode').activate();
  });
  beforeEach(() => {
    platform.reset();
    Object.assign(process.env, platform.env);
  });
  after(() => platform.close());

  async function send(id, messages, { token, onPiece } = {}) {
    const [model] = await vscode.lm.selectChatModels({ vendor: 'zhihu', id });
    const pieces = [];
    for await (const piece of (await model.sendRequest(messages, {}, token)).text) {
      pieces.push(piece);
      onPiece?.();
    }
    return pieces;
  }

  it('lists three, and counts tokens, without a request', async () => {
    const models = await vscode.lm.selectChatModels({ vendor: 'zhihu' });
    assert.deepEqual(models.map(({ id }) => id).sort(), [
      'zhida-agent',
      'zhida-fast-1p5',
      'zhida-thinking-1p5',
    ]);
    assert.equal(await models[0].countTokens('注意力'), 3);
    assert.deepEqual(platform.requests, []);
  });

  it('streams the answer alone, with history in the form that each model takes', async () => {
    platform.pieceDelayMs = 20;
    const history = [User('一'), Assistant('二'), User('三')];
    const pieces = await send('zhida-thinking-1p5', history);
    assert.equal(pieces.join(''), answer);
    assert.ok(pieces.length > 1);
    await send('zhida-agent', history);
    const [native, replayed] = platform.chats().map(({ body }) => body.messages);
    assert.deepEqual(
      native.map(({ role }) => role),
      ['user', 'assistant', 'user'],
    );
    assert.match(replayed[0].content, /用户：一\s+助手：二.*三$/s);
  });

  it('closes the stream when cancelled (VS Code 1.127 and later)', async function () {
    // Earlier versions never pass a cancellation on to a provider: microsoft/vscode#319098.
    if (Number(vscode.version.split('.')[1]) < 127) this.skip();
    platform.faults.push('only-keep-alive');
    const source = new vscode.CancellationTokenSource();
    await send('zhida-fast-1p5', [User('问')], { token: source.token, onPiece: () => source.cancel() }).catch(
      () => {},
    );
    await until(() => platform.chats()[0].abandoned);
  });

  it('fails on an answer that breaks off', async () => {
    platform.faults.push('mid-stream-error');
    await assert.rejects(send('zhida-fast-1p5', [User('问')]), /upstream model failed.*incomplete/);
  });

  it('says how to get a secret', async () => {
    process.env.ZHIHU_ACCESS_SECRET = '';
    await assert.rejects(send('zhida-fast-1p5', [User('问')]), /developer\.zhihu\.com/);
  });
});
