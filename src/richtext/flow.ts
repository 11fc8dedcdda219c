import { tidyInlines } from './inlines.ts';
import { paragraph, type Block, type Inline } from './tree.ts';

/** Gathers inlines into paragraphs. A block that turns up among them ends the paragraph. */
export class Flow {
  private readonly blocks: Block[] = [];
  private pending: Inline[] = [];

  add(inline: Inline): void {
    this.pending.push(inline);
  }

  addBlock(block: Block): void {
    this.endParagraph();
    this.blocks.push(block);
  }

  endParagraph(): void {
    if (this.pending.length === 0) return;
    const inlines = tidyInlines(this.pending);
    if (inlines.length > 0) this.blocks.push(paragraph(inlines, inlines[0]?.line));
    this.pending = [];
  }

  finish(): Block[] {
    this.endParagraph();
    return this.blocks;
  }
}
