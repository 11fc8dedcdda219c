import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { localFiles } from '../../../src/tools/writing/pictures.ts';
import { prepareText } from '../../../src/tools/writing/prepare.ts';
import { failure, png } from '../../service/writing/rig.ts';

describe('prepareText', () => {
  let root, workspace;
  const prepare = (source, confined = true) =>
    prepareText(source, 'markdown', localFiles([workspace], { confined }));
  const refusal = async (source) => (await failure(prepare(source), 'INVALID_PARAM')).message;

  before(() => {
    root = mkdtempSync(path.join(tmpdir(), 'zhihu-prepare-'));
    workspace = path.join(root, 'notes');
    mkdirSync(path.join(workspace, 'img'), { recursive: true });
    mkdirSync(path.join(root, 'notes-private'));
    const files = {
      'notes/img/猫 1.png': png('cat'),
      'notes/words.png': 'not a picture',
      'notes/huge.png': png('huge'),
      'notes/huge.gif': 'GIF89a',
      'notes-private/other.png': png('other'),
    };
    for (const [name, bytes] of Object.entries(files)) writeFileSync(path.join(root, name), bytes);
    truncateSync(path.join(workspace, 'huge.png'), 31 * 2 ** 20);
    truncateSync(path.join(workspace, 'huge.gif'), 16 * 2 ** 20);
    symlinkSync(path.join(root, 'notes-private'), path.join(workspace, 'linked'), 'junction');
  });
  after(() => rmSync(root, { recursive: true }));

  it('reads a picture however its path is written', async () => {
    const base64 = png('cat').toString('base64');
    const fileUrl = pathToFileURL(path.join(workspace, 'img/猫 1.png'));
    for (const src of [
      'img/猫%201.png',
      '<./img/猫 1.png>',
      '<img\\猫 1.png>',
      fileUrl,
      `data:image/png;base64,${base64}`,
    ]) {
      const { text } = await prepare(`![](${src})\n\n![](${src})`);
      assert.deepEqual(
        text.pictures.map((each) => [each.type, each.base64]),
        [['image/png', base64]],
        String(src),
      );
    }
  });

  it('reads nothing for web pictures, code or plain text', async () => {
    assert.deepEqual((await prepare('![](https://example.com/a.png)\n\n`![](a.png)`')).text.pictures, []);
    assert.deepEqual(
      (await prepareText('![](a.png)', 'text', localFiles([], { confined: true }))).text.pictures,
      [],
    );
  });

  it('names a missing picture and its line', async () => {
    assert.match(await refusal('文\n\n![](gone.png)'), /gone\.png \(line 3\).*no file/);
  });

  it('refuses what is no picture, or too large', async () => {
    assert.match(await refusal('![](words.png)'), /not a PNG/);
    assert.match(await refusal('![](img)'), /not a file/);
    assert.match(await refusal('![](huge.png)'), /30 MB/);
    assert.match(await refusal('![](huge.gif)'), /15 MB/);
  });

  it("keeps a tool inside its folders, and a person's own file not", async () => {
    for (const src of [
      '../notes-private/other.png',
      'linked/other.png',
      path.join(root, 'notes-private/other.png'),
    ]) {
      assert.match(await refusal(`![](<${src}>)`), /outside the workspace/);
      assert.equal((await prepare(`![](<${src}>)`, false)).text.pictures.length, 1);
    }
  });

  it('refuses a text that is empty or too long', async () => {
    for (const source of ['', ' \n\u3000\n', '---\ntitle: 只有头部\n---\n'])
      assert.match(await refusal(source), /empty/);
    assert.match(await refusal('字'.repeat(100_001)), /100,000 characters/);
  });
});
