import katex from 'katex';
import 'katex/dist/katex.css';
import { t } from '../../src/model/language.ts';
import { katexInput } from './tex.ts';

/** Renders a `.math` element from its `data-tex`. What KaTeX cannot read stays as its source. */
export function renderMath(element: HTMLElement): void {
  const source = element.dataset.tex ?? '';
  try {
    const { tex, options } = katexInput(source, element.matches('.math-display'));
    katex.render(tex, element, options);
  } catch {
    element.textContent = source;
    element.classList.add('math-failed');
    element.title = t(
      'This formula cannot be drawn, so its source is shown.',
      '无法渲染此公式，显示的是源码。',
    );
  }
}
