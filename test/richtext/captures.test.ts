import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { parse, serialize } from 'parse5';
import { differences } from '../../src/richtext/compare.ts';
import { unifiedDiff } from '../../src/richtext/diff.ts';
import { fromHtml } from '../../src/richtext/from-html.ts';
import { fromMarkdown } from '../../src/richtext/from-markdown.ts';
import { toEditableMarkdown } from '../../src/richtext/to-editable-markdown.ts';
import { toMarkdown } from '../../src/richtext/to-markdown.ts';
import { toZhihuHtml } from '../../src/richtext/to-zhihu-html.ts';
import { capturesFolder, describeCaptures, readCapture } from '../support/captures.ts';
import { attributesOf, elementsOf, facts, render } from './oracle.ts';

const bodiesInJson = (value) =>
  Object.entries(value ?? {}).flatMap(([key, child]) => {
    if (typeof child === 'object') return bodiesInJson(child);
    return /^(?:content|content_html|contentHtml|detail)$/.test(key) && /<\w/.test(child) ? [child] : [];
  });

function bodiesIn(name) {
  const source = readCapture(name);
  if (name.endsWith('.json')) return bodiesInJson(JSON.parse(source));
  const found = elementsOf(parse(source)).flatMap((element) => {
    const { id, class: classes = '' } = attributesOf(element);
    if (id === 'js-initialData') return bodiesInJson(JSON.parse(element.childNodes[0].value));
    return classes.includes('RichText ztext') ? [serialize(element)] : [];
  });
  return found.length === 0 && name.startsWith('content-html') ? [source] : found;
}

describeCaptures('rich text in the captures', () => {
  const names = readdirSync(capturesFolder, { recursive: true }).filter(
    (name) => /\.(?:json|html)$/.test(name) && !name.startsWith('error'),
  );
  for (const name of names) {
    it(`${name} loses nothing as Markdown, or on the way back`, () => {
      for (const html of new Set(bodiesIn(name))) {
        const tree = fromHtml(html);
        // A playing video's address is an attribute, which the oracle does not read.
        if (!html.includes('<video')) assert.deepEqual(facts(render(toMarkdown(tree))), facts(html));
        const { markdown, warnings } = toEditableMarkdown(tree);
        const back = fromMarkdown(markdown).tree;
        const stored = toZhihuHtml(back, { form: 'stored' });
        assert.deepEqual(
          warnings.filter(({ message }) => !/<video>/.test(message.en)),
          [],
        );
        assert.deepEqual(differences(tree, fromHtml(stored)), []);
        assert.equal(unifiedDiff(tree, back), '');
        if (!html.includes('<video')) assert.deepEqual(facts(stored), facts(html));
      }
    });
  }
});
