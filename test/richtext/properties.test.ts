import assert from 'node:assert/strict';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { parseFragment } from 'parse5';
import { differences } from '../../src/richtext/compare.ts';
import { diffTrees, unifiedDiff } from '../../src/richtext/diff.ts';
import { escapeMarkdown } from '../../src/richtext/escape.ts';
import { fromHtml } from '../../src/richtext/from-html.ts';
import { fromMarkdown } from '../../src/richtext/from-markdown.ts';
import { toEditableMarkdown } from '../../src/richtext/to-editable-markdown.ts';
import { toMarkdown } from '../../src/richtext/to-markdown.ts';
import { toSafeHtml } from '../../src/richtext/to-safe-html.ts';
import { toText } from '../../src/richtext/to-text.ts';
import { toZhihuHtml } from '../../src/richtext/to-zhihu-html.ts';
import { escape, joined, seeded, zhihuHtml } from './documents.ts';
import { attributesOf, elementsOf, facts, render } from './oracle.ts';

const always = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), seeded);

const plainMarkdown = new MarkdownIt({ html: true });
plainMarkdown.validateLink = () => true;

function assertInert(html) {
  for (const element of elementsOf(parseFragment(html))) {
    assert.match(
      element.tagName,
      /^(?:p|h\d|a|b|i|u|s|em|strong|del|ins|su[bp]|code|pre|br|hr|img|span|div|section|fig\w+|blockquote|[uo]l|li|t(?:able|body|head|[rdh]))$/,
    );
    for (const [name, value] of Object.entries(attributesOf(element))) {
      assert.doesNotMatch(name, /^on|^style$/);
      if (name === 'href') assert.match(value, /^(?:https?:\/\/|mailto:|#[\w-]+$|\/people\/)/i);
      if (name === 'class' || name === 'id') assert.doesNotMatch(value, /evil/);
    }
  }
}

describe('generated documents', () => {
  it('read the same in another Markdown renderer', () =>
    always(zhihuHtml, (html) => {
      const markdown = toMarkdown(fromHtml(html));
      assert.deepEqual(facts(render(markdown)), facts(html), markdown);
    }));

  it('go to Markdown and back with nothing lost, no warning and an empty diff', () =>
    always(zhihuHtml, (html) => {
      const tree = fromHtml(html);
      const { markdown, warnings } = toEditableMarkdown(tree);
      const back = fromMarkdown(markdown).tree;
      assert.deepEqual(warnings, [], `${markdown}\n${warnings[0]?.message.en}`);
      assert.deepEqual(facts(toZhihuHtml(back, { form: 'stored' })), facts(html), markdown);
      assert.equal(unifiedDiff(tree, back), '', markdown);
    }));

  it('turn any Markdown into HTML that reads back as what was meant', () => {
    const syntax = [
      '茶',
      'a',
      ' ',
      '\n',
      '\n\n',
      '  ',
      '- ',
      '1. ',
      '3. ',
      '> ',
      '# ',
      '#### ',
      '**',
      '*',
      '~~',
      '`',
      '```',
      '$',
      '$$',
      '$x$',
      '|',
      '|-|',
      '<br>',
      '---',
      '![图](https://example.com/a.png)',
      '[链](https://example.com)',
      '[^1]',
      '[^1]: 注',
    ];
    always(joined(fc.constantFrom(...syntax), 25), (markdown) => {
      const { tree } = fromMarkdown(markdown);
      for (const form of ['stored', 'paste'])
        assert.deepEqual(differences(tree, fromHtml(toZhihuHtml(tree, { form }))), []);
    });
  });
});

describe('hostile input', () => {
  const payload = fc.constantFrom(
    'javascript:alert(1)',
    ' JaVa\tScript:x',
    'command:workbench.action.quit',
    'data:text/html,x',
    '//link.zhihu.com/?target=javascript%3Ax',
    'http://example.com/" onerror="x',
    '\x1b[2J\x9b\x07',
    '<script>x</script>',
    '<img src=x onerror=x>',
    '[a](command:x)',
    '<command:x>',
    '[a]: command:x',
    '[a]',
    '$',
    '`',
    '|',
    '\n',
    '\\',
  );
  const value = joined(payload, 3).map(escape);
  const templates = [
    '%',
    '<p class="evil" id="evil" style="%" onclick="%">',
    '<a href="%">%',
    '</a>',
    '<img src="%" alt="%">',
    '<img src="https://pic1.zhimg.com/a.jpg" data-caption="%" data-rawwidth="%">',
    '<img eeimg="1" alt="%">',
    '<img eeimg="2" alt="%">',
    '<sup data-draft-type="reference" data-text="%" data-url="%"></sup>',
    '<a class="video-box" href="%" data-name="%"></a>',
    '<iframe src="%"></iframe>',
    '<pre lang="%">%</pre>',
    '<code>%</code>',
    '<script>%</script>',
    '<table><tr><td>%',
    '<b>',
    '<ul><li>',
  ];
  const hostile = joined(
    fc
      .tuple(fc.constantFrom(...templates), value)
      .map(([template, text]) => template.replaceAll('%', () => text)),
    5,
  );

  it('gives inert HTML, Markdown and text', () =>
    always(hostile, (html) => {
      const tree = fromHtml(html);
      const safe = toSafeHtml(tree);
      assertInert(safe);
      for (const image of elementsOf(parseFragment(safe)).filter(({ tagName }) => tagName === 'img'))
        assert.match(attributesOf(image).src, /^https:\/\//);
      for (const row of diffTrees(fromHtml('<p>甲</p>'), tree).rows) assertInert(row.after);
      assertInert(render(toMarkdown(tree)));
      assertInert(plainMarkdown.render(toMarkdown(tree).replace(/^\[\^/gm, '\\[^')));
      assert.doesNotMatch(toMarkdown(tree) + toText(tree), /[^\P{Cc}\n\t]/u);
    }));

  it('cannot inject HTML through a placeholder or a tag', () => {
    const forms = [
      '[a](https://example.com "zhihu:link-card onclick=% x%22onclick=%")',
      '[a](<%> "zhihu:video-box src=%")',
      '[a](https://example.com "zhihu:%")',
      '![%](https://example.com/a.png "zhihu:picture size=%22><script>")',
      '<b onclick="%">%</b>',
      '%',
    ];
    always(fc.tuple(fc.constantFrom(...forms), payload), ([form, text]) =>
      assertInert(toZhihuHtml(fromMarkdown(form.replace(/%(?!22)/g, () => text)).tree, { form: 'paste' })),
    );
  });

  it('stays words in an escaped title', () =>
    always(joined(fc.oneof(payload, fc.constantFrom(...'#*_|]!~> -', '1. ')), 4), (title) => {
      const names = elementsOf(
        parseFragment(render(`${escapeMarkdown(title)}\n\n# 题 ${escapeMarkdown(title)}`)),
      ).map((each) => each.tagName);
      assert.deepEqual(
        names.filter(
          (name) => !['div', 'p', 'h1'].includes(name) && !(name === 'a' && title.includes('http:')),
        ),
        [],
      );
    }));
});
