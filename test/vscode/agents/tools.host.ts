import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as vscode from 'vscode';
import { tools } from '../../../src/tools/index.ts';
import { startOpenPlatform } from '../../stand-in/open-platform/server.ts';
import { eventually, standIn } from '../../support/editor/host.ts';
import { browsersOf, ownerOf } from '../../support/processes.ts';

const sample = (field) => standIn.get(`samples.${field}`);
const names = tools.map(({ name }) => name).sort();
const called = new Set();

async function text(name, input = {}, token?) {
  called.add(name);
  const { content } = await vscode.lm.invokeTool(name, { input, toolInvocationToken: undefined }, token);
  return content[0].value;
}
const call = async (name, input?) => JSON.parse(await text(name, input));
const failure = (name, input) => text(name, input).then(assert.fail, ({ message }) => JSON.parse(message));

const listed = () => vscode.lm.tools.map(({ name }) => name).filter((name) => name.includes('zhihu'));
const home = process.env.ZHIHU_MCP_HOME;
const childCommandLines = () =>
  execFileSync('ps', ['-A', '-o', 'ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => parseInt(line) === process.pid)
    .join('\n');
const startServer = () => vscode.commands.executeCommand('workbench.mcp.startServer', '*');

describe('language-model tools', () => {
  let platform;
  before(async () => {
    platform = await startOpenPlatform();
    Object.assign(process.env, platform.env);
  });
  after(() => platform.close());

  it('know the account', async () => {
    assert.equal((await call('zhihu_check_login')).name, await sample('me.name'));
    assert.equal((await call('zhihu_login')).logged_in, true);
  });

  it('read, with lenient input and no confirmation', async () => {
    const [url, thread] = [await sample('answer.url'), await sample('answerThread.id')];
    assert.equal((await call('zhihu_get_content', { url, cursor: null })).url, url);
    assert.equal((await call('zhihu_list_comments', { url, limit: '2' })).comments[0].id, thread);
    assert.equal((await call('zhihu_list_replies', { comment_id: Number(thread) })).total, 25);
    assert.equal((await call('zhihu_list_followees')).total, 45);
    assert.equal((await call('zhihu_list_items', { source: 'hot', limit: 3 })).items.length, 3);
    assert.ok((await text('zhihu_read_discussion', { url })).includes(`[${thread}]`));
  });

  it('research', async () => {
    assert.equal((await call('zhihu_search', { query: '傅里叶' })).scope, 'zhihu');
    assert.equal((await call('zhihu_ask', { question: '什么是傅里叶变换？' })).answer, platform.answer);
    assert.match((await call('zhihu_question_draft', { title: '一篇论文' })).title, /一篇论文/);
  });

  it('save a draft and preview an edit', async () => {
    const question_url = await sample('unanswered.url');
    assert.equal((await call('zhihu_draft_answer', { question_url, text: '草稿。' })).mode, 'draft');
    assert.equal((await call('zhihu_get_draft', { question_url })).text.trim(), '草稿。');
    const preview = await call('zhihu_edit_answer', {
      answer_url: await sample('myAnswer.url'),
      text: '补充。',
    });
    assert.match(preview.diff, /^\+补充。/m);
  });

  it('publish nothing where the dialog cannot be shown', async () => {
    const input = { answer_url: await sample('myAnswer.url'), text: '补充。', confirm: true };
    assert.equal((await failure('zhihu_edit_answer', input)).ok, false);
    assert.deepEqual(await standIn.get('editor.publishes'), []);
  });

  it('have all been called', () => assert.deepEqual([...called].sort(), names));

  it('fail in the usual form', async () => {
    const { ok, error, message, hint } = await failure('zhihu_get_content', {});
    assert.deepEqual([ok, error, message, typeof hint], [false, 'INVALID_PARAM', 'url: Required', 'string']);
  });

  it('can be cancelled', async () => {
    await standIn.call('clearLog');
    await standIn.call('failOnce', '/pins/', 'stall');
    const source = new vscode.CancellationTokenSource();
    const reading = text('zhihu_get_content', { url: await sample('pin.url') }, source.token);
    await eventually(async () => assert.equal((await standIn.call('paced')).length, 1));
    source.cancel();
    await assert.rejects(reading, /cancel/i);
  });

  it('are listed once, whether the editor or its MCP server offers them, over one browser', async () => {
    const [browser] = browsersOf(home);
    await eventually(async () => {
      await startServer();
      assert.match(childCommandLines(), /dist.index\.js/);
    });
    assert.deepEqual(listed().sort(), names);

    // `lm.tools` goes on naming tools whose `when` is false. The workbench test shows that chat hides them.
    const overMcp = () => listed().filter((name) => name.startsWith('mcp_'));
    const moveTools = (value) =>
      vscode.workspace.getConfiguration().update('zhihu.toolsOverMcp', value, true);
    await moveTools(true);
    await eventually(async () => {
      await startServer();
      assert.deepEqual(
        overMcp().sort(),
        names.map((name) => `mcp_zhihu_${name}`),
      );
    });
    const url = await sample('repost.url');
    assert.equal((await call('mcp_zhihu_zhihu_get_content', { url })).url, url);
    assert.deepEqual(browsersOf(home), [browser]);
    assert.equal(ownerOf(home).pid, process.pid);

    await moveTools(undefined);
    await eventually(async () => {
      await startServer();
      assert.deepEqual(listed().sort(), names);
    });
    assert.equal((await call('zhihu_get_content', { url })).url, url);
  });
});
