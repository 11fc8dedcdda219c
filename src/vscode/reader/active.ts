/** A reader tab, as far as other features need to know it. */
export interface ReaderTab {
  readonly visible: boolean;
  readonly url: string | undefined;
}

/** The open readers, with the one that had the focus last at the end. */
export const readerTabs = new Set<ReaderTab>();

/** The link in the reader that has the focus or, failing that, in the one on screen that had it last. */
export const activeReaderUrl = (): string | undefined => [...readerTabs].findLast((tab) => tab.visible)?.url;
