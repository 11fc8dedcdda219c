import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findTool, tools } from '../../src/tools/index.ts';
import { parseInput } from '../../src/tools/parse-input.ts';

const parse = (name, raw) => parseInput(findTool(name).input, raw);

describe('tool inputs', () => {
  it('take null and blank text for a field left out', () => {
    const input = parse('zhihu_list_comments', { url: 'u', cursor: '', limit: null, order: ' ' });
    assert.deepEqual(input, { url: 'u', limit: 20, order: 'score' });
  });

  it('take numbers, flags, choices and lists that come as text', () => {
    const input = parse('zhihu_get_content', { url: 'u', max_chars: ' 10', fresh: 'False', format: 'Text' });
    assert.deepEqual(input, { url: 'u', max_chars: 10, fresh: false, format: 'text' });
    const history = [{ role: 'user', content: '问' }];
    assert.deepEqual(
      parse('zhihu_ask', { question: 'q', history: JSON.stringify(history) }).history,
      history,
    );
  });

  it('take a number for an id only while it is exact', () => {
    assert.equal(parse('zhihu_list_replies', { comment_id: 11166044706 }).comment_id, '11166044706');
    assert.throws(
      () => parse('zhihu_list_replies', JSON.parse('{"comment_id": 2060006380807968738}')),
      (error) => error.code === 'INVALID_PARAM' && /as a string/.test(error.details.hint),
    );
    assert.throws(() => parse('zhihu_question_draft', { title: 't', arxiv_id: 1706.0376 }), /lost zeros/);
  });

  it('never take an unclear word for true', () => {
    for (const fresh of ['no', '0', '1', 'yes please', 1])
      assert.throws(() => parse('zhihu_get_content', { url: 'u', fresh }), /fresh/);
  });

  it('name each fault', () => {
    assert.throws(() => parse('zhihu_list_comments', { url: null, limit: 21 }), /url: Required; limit: .*20/);
    assert.throws(() => parse('zhihu_list_comments', { url: 'u', next_cursor: 'c' }), /"next_cursor"/);
    assert.throws(() => parse('zhihu_list_comments', 'u'), /must be an object/);
  });

  it('ignore what a client invents for a tool without fields', () => {
    assert.deepEqual(parse('zhihu_check_login', { random_string: 'x' }), {});
    assert.deepEqual(parse('zhihu_check_login', undefined), {});
  });

  it('give a valid input or INVALID_PARAM, whatever is sent', () => {
    for (const { input } of tools) {
      const fields = Object.fromEntries(Object.keys(input.shape).map((name) => [name, fc.jsonValue()]));
      const property = fc.property(fc.record(fields, { requiredKeys: [] }), (raw) => {
        try {
          return input.safeParse(parseInput(input, raw)).success;
        } catch (error) {
          return error.code === 'INVALID_PARAM';
        }
      });
      fc.assert(property, { seed: 1 });
    }
  });
});
