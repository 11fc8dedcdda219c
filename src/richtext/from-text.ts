import { clean } from './characters.ts';
import { tidyInlines } from './inlines.ts';
import { checkLimit, maxMarkdownLength } from './limits.ts';
import { isBlank, paragraph, text, type Tree } from './tree.ts';

/** Each line that is not blank is a paragraph, and nothing is markup. */
export function fromText(source: string): Tree {
  checkLimit(source.length, maxMarkdownLength, 'characters');
  const lines = clean(source).split('\n');
  const blocks = lines.map((line, index) => paragraph(tidyInlines([text(line)]), index + 1));
  return { blocks: blocks.filter((block) => !isBlank(block)) };
}
