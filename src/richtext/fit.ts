import { flatten, groupBy, listMarker, sameLink, tidyInlines } from './inlines.ts';
import { languageId } from './languages.ts';
import { losses } from './losses.ts';
import { toText } from './to-text.ts';
import { isBlank, markNames, paragraph, text, type Block, type BlockOf, type Inline } from './tree.ts';
import { mapInlines, nodesOf } from './walk.ts';
import type { Warning } from './warning.ts';

const maxCaptionLength = 140;

/** Reshapes blocks into what Zhihu can store, with a warning for each thing that changes. */
export function fitToZhihu(source: Block[], warnings: Warning[]): Block[] {
  const warn = ({ line }: { line?: number }, loss: keyof typeof losses) =>
    void warnings.push({ line: line ?? null, message: losses[loss] });
  const nodes = nodesOf(source);
  for (const node of nodes) if ('tex' in node && node.tex.includes('\\newcommand')) warn(node, 'macro');

  // `##` and `###` are Zhihu's two levels, unless the text starts from `#`.
  const used = [...new Set(nodes.flatMap((node) => (node.type === 'heading' ? node.level : [])))].sort();
  const levels = used[0] === 1 ? used.slice(0, 2) : [2, 3];

  const all = (blocks: Block[]): Block[] => blocks.flatMap((block) => one(mapInlines(block, fitInlines)));

  const fitInlines = (inlines: Inline[]) =>
    tidyInlines(
      inlines.map(({ strike, sup, sub, ...inline }) => {
        if (strike) warn(inline, 'strike');
        if (sup || sub) warn(inline, 'script');
        return inline;
      }),
    );

  function one(block: Block): Block[] {
    switch (block.type) {
      case 'heading':
        if (levels.includes(block.level)) return [{ ...block, level: levels.indexOf(block.level) + 2 }];
        warn(block, 'heading');
        return [
          paragraph(tidyInlines(block.inlines.map((inline) => ({ ...inline, bold: true }))), block.line),
        ];
      case 'quote':
        return fitQuote(block);
      case 'list':
        return fitList(block);
      case 'table':
        return fitTable(block);
      case 'code':
        return [{ ...block, language: languageId(block.language) }];
      case 'picture':
        return fitPicture(block);
      default:
        return [block];
    }
  }

  const isWords = (block: Block) => block.type === 'paragraph' || block.type === 'formula';

  function fitQuote(quote: BlockOf<'quote'>): Block[] {
    for (const block of quote.blocks)
      if (!isWords(block)) warn(block, block.type === 'quote' ? 'nestedQuote' : 'inQuote');
    const blocks = all(quote.blocks.filter((block) => !isBlank(block))).flatMap((block) => {
      if (block.type === 'quote') return block.blocks;
      return block.type === 'list' || block.type === 'heading'
        ? paragraph(flatten([block]), block.line)
        : block;
    });
    return groupBy(blocks, (a, b) => isWords(a) === isWords(b)).flatMap((group) =>
      isWords(group[0]) ? { ...quote, blocks: joinParagraphs(group) } : group,
    );
  }

  function fitList(list: BlockOf<'list'>): Block[] {
    const belongs = (block: Block) => isWords(block) || block.type === 'list';
    const items = list.items.map(all);
    const strangers = items.flat().filter((block) => !belongs(block));
    for (const block of strangers) warn(block, 'inList');
    if (list.ordered && list.start !== 1) warn(list, 'start');
    if (list.ordered && (list.start !== 1 || strangers.length > 0))
      return items.flatMap((blocks, index) => {
        const [first, ...rest] = blocks;
        const number = text(listMarker(list, index));
        if (first?.type !== 'paragraph') return [paragraph(tidyInlines([number]), first?.line), ...blocks];
        return [paragraph(tidyInlines([number, ...first.inlines]), first.line), ...rest];
      });
    const fitted: Block[] = [];
    let open: Block[][] | undefined;
    for (const blocks of items) {
      // Words after an inner list cannot rejoin their item, which Zhihu has closed by then.
      const cut = blocks.findIndex(
        (block, at) =>
          !belongs(block) || (!list.ordered && isWords(block) && blocks[at - 1]?.type === 'list'),
      );
      if (!open) fitted.push({ ...list, start: 1, items: (open = []) });
      open.push(joinParagraphs(cut < 0 ? blocks : blocks.slice(0, cut)));
      if (cut < 0) continue;
      for (const block of blocks.slice(cut)) fitted.push(block);
      warn(blocks[cut] ?? list, 'inList');
      open = undefined;
    }
    return fitted;
  }

  function fitTable(table: BlockOf<'table'>): Block[] {
    const pictures: Block[] = [];
    const fitted = mapInlines(table, (inlines) => {
      const words = inlines.filter((inline) => {
        if (inline.type !== 'picture') return true;
        warn(inline, 'cellPicture');
        pictures.push(...fitPicture(inline));
        return false;
      });
      const rich = words.find(
        (run) =>
          (run.type !== 'text' && run.type !== 'break') || run.link || markNames.some((mark) => run[mark]),
      );
      if (rich) warn(rich, 'cell');
      return tidyInlines(rich ? plainRuns(words) : words);
    });
    return [fitted, ...pictures];
  }

  function fitPicture({ link, ...picture }: BlockOf<'picture'>): Block[] {
    const isLong = [...picture.caption].length > maxCaptionLength;
    const blocks: Block[] = isLong
      ? [{ ...picture, caption: '' }, paragraph([text(picture.caption)], picture.line)]
      : [picture];
    if (isLong) warn(picture, 'caption');
    if (!link) return blocks;
    warn(picture, 'pictureLink');
    return [...blocks, paragraph([text(link.href, { link })], picture.line)];
  }

  return all(source);
}

/** Inside a quote or an item, Zhihu has lines and no paragraphs. */
const joinParagraphs = (blocks: Block[]): Block[] =>
  groupBy(blocks, (a, b) => a.type === 'paragraph' && b.type === 'paragraph')
    .map((group) => (group.length > 1 ? paragraph(flatten(group), group[0].line) : group[0]))
    .filter((block) => !isBlank(block));

const plainRuns = (inlines: Inline[]): Inline[] =>
  groupBy(inlines, (a, b) => !!a.link && sameLink(a.link, b.link)).map((runs) => {
    const [first] = runs;
    if (first.type === 'break') return first;
    if (first.type === 'reference') return text(`（${`${first.text} ${first.url}`.trim()}）`);
    return text(toText({ blocks: [paragraph(runs)] }));
  });
