import assert from 'node:assert/strict';
import fc from 'fast-check';
import { askAbout } from '../../../src/open-platform/paper/paper.ts';
import { questionDraft, translationIn } from '../../../src/open-platform/paper/question-draft.ts';
import { seeded } from '../support.ts';

describe('a question draft', () => {
  const links = { doi: '10.5555/a#b', url: 'https://papers.example/a', arxiv_id: 'arXiv:2103.00020' };
  const paper = { title: 'Tide', authors: ['Li Si', ' ', 'Jan Berg'], venue: 'SOSP', year: '2024', ...links };

  it('has the translated title above and the original below', () => {
    assert.deepEqual(questionDraft({ ...paper, abstract: 'One\n two.' }, '潮汐'), {
      title: '如何评价论文《潮汐》？',
      body: '论文：Tide\n作者：Li Si, Jan Berg\n期刊：SOSP（2024）\n链接：https://doi.org/10.5555/a%23b\n\n摘要：One two.',
    });
    assert.deepEqual(questionDraft({ title: 'Tide' }), {
      title: '如何评价论文《Tide》？',
      body: '论文：Tide',
    });
  });

  it('links the DOI, then the URL, then arXiv', () => {
    const bodyOf = (more) => questionDraft({ title: 'T', ...links, ...more }).body;
    for (const doi of ['doi: 10.5555/a#b', 'http://dx.doi.org/10.5555/a%23b'])
      assert.match(bodyOf({ doi }), /链接：https:\/\/doi.org\/10.5555\/a%23b$/);
    assert.match(bodyOf({ doi: '' }), /链接：https:\/\/papers.example\/a$/);
    assert.equal(
      bodyOf({ doi: 'n/a', url: ' ', year: '2021' }),
      '论文：T\n期刊：arXiv（2021）\n链接：https://arxiv.org/abs/2103.00020',
    );
  });

  it('counts code points: 50 for the title and 800 for the abstract', () => {
    assert.equal(questionDraft({ title: '𠮷'.repeat(41) }).title, `如何评价论文《${'𠮷'.repeat(41)}》？`);
    assert.equal(questionDraft({ title: '𠮷'.repeat(42) }).title, `如何评价论文《${'𠮷'.repeat(40)}…》？`);
    assert.equal(
      questionDraft({ title: 'T', abstract: '𠮷'.repeat(801) }).body,
      `论文：T\n\n摘要：${'𠮷'.repeat(800)}`,
    );
  });

  it('always has a one-line title within the limit, and no broken character', () => {
    const text = (maxLength) => fc.string({ unit: 'binary', maxLength, size: 'max' });
    const property = fc.property(text(80), text(1000), (title, abstract) => {
      const draft = questionDraft({ title, abstract });
      assert.match(draft.title, /^如何评价论文《.{0,41}》？$/u);
      assert.ok(draft.title.isWellFormed() && draft.body.isWellFormed());
      assert.ok([...(draft.body.split('\n\n摘要：')[1] ?? '')].length <= 800);
    });
    fc.assert(property, seeded);
  });

  it('takes a translation only when it is a short title', () => {
    for (const reply of ['潮汐', '\n“潮汐”。\n说明：…', '**《潮汐》**', '"潮汐。"\r\n'])
      assert.equal(translationIn(reply), '潮汐', reply);
    assert.equal(translationIn('“潮汐”与“缓存”'), '“潮汐”与“缓存”');
    for (const reply of ['', '“”', '长'.repeat(41), '译文如下：\n潮汐'])
      assert.equal(translationIn(reply), undefined);
  });
});

describe('a question for Zhida about a paper', () => {
  it('holds the metadata and at most 1,200 characters of the abstract', () => {
    assert.equal(
      askAbout({ title: 'Tide', abstract: '长'.repeat(1300) }, '为什么？'),
      `我正在读这篇论文：\n\n论文：Tide\n\n摘要：${'长'.repeat(1200)}…\n\n为什么？`,
    );
  });
});
