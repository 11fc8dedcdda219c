import assert from 'node:assert/strict';
import { useAnswerEditor } from './support.ts';

describe('the answer editor in Chinese, at the usual write limits', function () {
  this.timeout(240_000);
  const rig = useAnswerEditor({
    theme: 'dark',
    settings: { 'zhihu.language': 'zh-CN' },
    env: { ZHIHU_MCP_WRITE_MIN_INTERVAL_MS: '600000', ZHIHU_MCP_WRITE_MAX_PER_HOUR: '3' },
  });

  it('counts down to the next write', async () => {
    const answer = rig.myAnswer('<p>先烧水。</p>');
    await rig.editor.command('Zhihu: Edit My Answer');
    await rig.editor.answer(answer.url, '你的回答');
    await rig.shows('.quota', '3/3');
    await rig.type('\n再放茶。');
    await rig.shows('.length', '8 字');
    await rig.press('保存草稿');
    await rig.shows('.banner.done', '草稿已保存');
    await rig.shows('.quota', /2\/3 次，\d:\d\d 后/);
    assert.equal(await rig.page().locator('footer vscode-button[disabled]').count(), 2);
    assert.equal(answer.html, '<p>先烧水。</p>');

    await rig.editor.command('Zhihu: Publish Answer or Submit Changes');
    await rig.shows('.banner.warning', '分钟后重试');
    assert.ok(!(await rig.dialog().isVisible()), 'nobody is asked to confirm what will be refused');
  });

  it('refuses an empty text and a missing picture in Chinese', async () => {
    await rig.openFile('empty.md', `---\nzhihu:\n  question: ${rig.question().url}\n---\n`);
    await rig.editor.command('Zhihu: Save Draft on Zhihu');
    await rig.shows('.banner.warning', '内容为空');
    await rig.type('![](gone.png)');
    await rig.editor.command('Zhihu: Save Draft on Zhihu');
    await rig.shows('.banner.warning', '找不到图片 gone.png（第 5 行）');
  });
});
