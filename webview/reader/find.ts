export const MAX_MATCHES = 2000;

const BLOCKS = 'p, li, pre, td, th, h1, h2, h3, h4, h5, h6, figcaption, div';
const UNSEARCHED = '.katex-mathml, button, vscode-button';

/** The page's text nodes, grouped by block: a phrase may run across bold text or a link, but not across paragraphs. */
function textRuns(root: Element): Text[][] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) => {
    if (!(node instanceof Element)) return NodeFilter.FILTER_ACCEPT;
    return node.matches(UNSEARCHED) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_SKIP;
  });
  const runs: Text[][] = [];
  let lastBlock: Element | null | undefined;
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    const block = node.parentElement?.closest(BLOCKS);
    if (block !== lastBlock) runs.push([]);
    runs.at(-1)?.push(node);
    lastBlock = block;
  }
  return runs;
}

function rangeIn(run: Text[], start: number, end: number): Range {
  const range = new Range();
  let passed = 0;
  for (const node of run) {
    if (start >= passed && start < passed + node.length) range.setStart(node, start - passed);
    if (end <= passed + node.length) {
      range.setEnd(node, end - passed);
      break;
    }
    passed += node.length;
  }
  return range;
}

/** Where `query` stands under `root`, in any letter case. */
export function findRanges(root: Element, query: string): Range[] {
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'giu');
  const ranges: Range[] = [];
  for (const run of textRuns(root)) {
    const text = run.map((node) => node.data).join('');
    for (const { index, 0: match } of text.matchAll(pattern))
      if (ranges.push(rangeIn(run, index, index + match.length)) === MAX_MATCHES) return ranges;
  }
  return ranges;
}
