import assert from 'node:assert/strict';
import { connect } from '../../../src/owner/connect.ts';
import { readSettings } from '../../../src/store/settings.ts';
import { startDesktop } from '../../support/processes.ts';
import { changeOf, useWriting } from './rig.ts';

describe('writing in a minimised window, at the default pace', () => {
  const env = { ZHIHU_MCP_HEADFUL: '1', ZHIHU_MCP_MIN_INTERVAL_MS: '', ZHIHU_MCP_MAX_PER_MINUTE: '' };
  const rig = useWriting({ env, owner: false });
  let desktop;
  before(async () => {
    desktop = await startDesktop();
    rig.zhihu = connect(readSettings({ ...rig.site.env, ...desktop.env }));
  });
  after(() => desktop.close());

  it('previews and appends in at most ten requests', async () => {
    const answer = rig.myAnswer();
    const change = changeOf(answer, '补充\n\n![杯子](cup.png)', {
      mode: 'append',
      disclaimer: 'ai_creation',
    });
    const { revision } = await rig.zhihu.previewWrite(change);
    await rig.zhihu.submitEdit({ ...change, base_revision: revision });
    assert.match(answer.html, /再放茶。.*补充.*<figcaption>杯子/);
    const requests = rig.standIn.paced();
    assert.doesNotMatch(requests[0].headers['user-agent'], /Headless/);
    assert.ok(requests.length + rig.editor.publishes.length <= 10, requests.map(({ path }) => path).join());
  });
});
