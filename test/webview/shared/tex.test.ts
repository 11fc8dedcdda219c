import assert from 'node:assert/strict';
import katex from 'katex';
import { katexInput } from '../../../webview/shared/tex.ts';

function render(source, display = false) {
  const { tex, options } = katexInput(source, display);
  return katex.renderToString(tex, options);
}

describe('formulas written for MathJax', () => {
  for (const source of [
    String.raw`\begin{align} a &= b \\ c &= d \end{align}`,
    String.raw`\begin{equation} x \label{eq:1} \end{equation}`,
    String.raw`\begin{eqnarray} a &=& b \end{eqnarray}`,
    String.raw`x = 1 \tag{2}`,
    String.raw`\bbox[#EFF, 5px]{x}`,
    String.raw`\require{cancel} \cancel{x} \mbox{其中} 速度`,
    String.raw`\newcommand{\R}{\mathbb{R}} \R`,
    String.raw`\DeclareMathOperator{\tr}{tr} \tr A`,
  ])
    it(`draws ${source}`, () => assert.doesNotMatch(render(source), /eqn-num|katex-error/));

  it('makes no link, picture or style', () => {
    const html = render(
      String.raw`\href{https://a.invalid}{x} \includegraphics{https://a.invalid/b} \htmlStyle{position:fixed}{y}`,
    );
    assert.doesNotMatch(html, /<a |<img |style="[^"]*fixed/);
  });

  it('refuses endless expansion and great length, and caps sizes', () => {
    assert.throws(() => render(String.raw`\def\a{\a\a}\a`), /Too many expansions/);
    assert.throws(() => render('x'.repeat(20_001)), RangeError);
    assert.doesNotMatch(render(String.raw`\rule{9999em}{9999em}`), /:9999em/);
  });

  it("keeps one formula's definitions from the next", () => {
    render(String.raw`\gdef\secret{1}`);
    assert.throws(() => render(String.raw`\secret`), /Undefined control sequence/);
  });
});
