import { type ErrorCode, ZhihuError } from '../model/error.ts';

/** Zhihu's longest article is 100,000 characters of text; formulas multiply that in HTML. */
export const maxHtmlLength = 10_000_000;
export const maxHtmlText = 2_000_000;
export const maxMarkdownLength = 1_000_000;
export const maxHtmlDepth = 200;
/** Each level of quote or list is written again on every line inside it. */
export const maxHtmlIndent = 30;
/** A quote counts as one level and a list as two. */
export const maxMarkdownDepth = 60;
/** HTML's elements or Markdown's tokens. Memory goes by these, not by characters. */
export const maxPieces = 250_000;
/** Counted after short rows are filled out. */
export const maxTableCells = 100_000;

const refusing = (code: ErrorCode, hint: string) => (amount: number, limit: number, what: string) => {
  if (amount > limit)
    throw new ZhihuError(code, `The text has more than ${limit.toLocaleString('en')} ${what}.`, { hint });
};

export const checkLimit = refusing('INVALID_PARAM', 'Split or simplify the text.');

/** HTML comes from Zhihu, so the caller has nothing to correct. */
export const checkHtmlLimit = refusing('PARSE_ERROR', 'Open it on Zhihu.');
