import { ZhihuError } from '../model/error.ts';

/** Zhihu's longest article is 100,000 characters of text; formulas multiply that in HTML. */
export const maxHtmlLength = 10_000_000;
export const maxMarkdownLength = 1_000_000;
export const maxHtmlDepth = 200;
/** A quote counts as one level and a list as two. */
export const maxMarkdownDepth = 60;
/** Counted after short rows are filled out. */
export const maxTableCells = 100_000;

export function checkLimit(amount: number, limit: number, what: string): void {
  if (amount <= limit) return;
  throw new ZhihuError('INVALID_PARAM', `The text has more than ${limit.toLocaleString('en')} ${what}.`, {
    hint: 'Split or simplify the text.',
  });
}
