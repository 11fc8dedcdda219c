import { editorSelectors } from '../../site/writing/editor.ts';
import type { Button } from '../../site/writing/standing.ts';
import type { OpenPage } from '../open-page.ts';

/** The buttons in a question's header, some of which are links. It clicks nothing. */
export async function headerButtons(page: OpenPage): Promise<Button[]> {
  const selector = `${editorSelectors.questionButtons} :is(button, a)`;
  await page.rendered(selector);
  return page.tab
    .locator(selector)
    .evaluateAll((buttons) =>
      buttons.map((button) => ({ label: button.textContent, href: button.closest('a')?.href ?? null })),
    );
}
