import type { Call } from '../../model/call.ts';
import type { Content, Item } from '../../model/content.ts';
import { cancelled, hasCode } from '../../model/error.ts';
import { type ContentLink, isContentLink } from '../../model/link.ts';
import type { Service } from '../../service/api/index.ts';
import { findLink } from '../../site/links.ts';
import { type Bookmark, readBookmark, removeBookmark, writeBookmark } from './bookmark.ts';
import type { Folder } from './folder.ts';
import type { Plan } from './plan.ts';
import type { Report } from './report.ts';
import { Saver } from './saver.ts';

/** More than this means that the fault is not in the items, and going on would only send more requests. */
const MAX_FAILURES_IN_A_ROW = 5;

const resumed = { en: 'Carried on from an earlier export.', zh: '已从上次中断处继续。' };

/** Saves every item of some lists into one folder, noting its place after each page. */
export class ListExport {
  private readonly saver: Saver;
  private failuresInARow = 0;

  constructor(
    private readonly zhihu: Service,
    private readonly folder: Folder,
    private readonly comments: boolean,
    private readonly report: Report,
    private readonly call: Call,
  ) {
    this.saver = new Saver(zhihu, folder, comments, call);
  }

  async run({ sources, opening }: Plan): Promise<void> {
    if (opening) this.report.add(await this.saver.saveIfNeeded(opening.link, opening.content));
    const job = [...sources, ...(this.comments ? ['comments'] : [])].join(' ');
    const bookmark = await readBookmark(this.folder, job);
    if (bookmark) this.report.note(resumed);
    let place: Bookmark = bookmark ?? { version: 1, job, list: 0, done: 0 };
    for (let source = sources[place.list]; source; source = sources[place.list]) {
      place = await this.savePage(source, place, place === bookmark);
      await writeBookmark(this.folder, place);
    }
    await removeBookmark(this.folder);
  }

  private async savePage(source: string, place: Bookmark, isResuming: boolean): Promise<Bookmark> {
    const page = await this.zhihu
      .items({ source, cursor: place.cursor }, this.call)
      .catch((error: unknown) => {
        const isStale = hasCode(error, 'INVALID_PARAM', 'NOT_FOUND', 'PARSE_ERROR', 'SERVICE_ERROR');
        if (!isResuming || !place.cursor || !isStale) throw error;
      });
    if (!page) return { ...place, cursor: undefined, done: 0 };
    this.report.note(page.notice);

    let { done } = place;
    // The bodies that came with the page are taken now: they may leave the cache before their turn.
    for (const { item, link, inHand } of await Promise.all(page.rows.map((item) => this.withBody(item)))) {
      if (this.call.signal?.aborted) throw cancelled();
      const total = page.total !== null && page.total > done ? page.total : undefined;
      const label = `${done + 1}${total ? `/${total}` : ''} ${item.title ?? item.url}`;
      this.call.onProgress?.({ message: { en: label, zh: label }, done: done++, total });
      if (link) await this.saveItem(item.url, link, inHand);
      else this.report.counts.unsupported++;
    }
    return page.next_cursor
      ? { ...place, cursor: page.next_cursor, done }
      : { ...place, list: place.list + 1, cursor: undefined, done: 0 };
  }

  private async withBody(item: Item) {
    const link = findLink(item.url);
    if (!link || !isContentLink(link)) return { item, inHand: null };
    return { item, link, inHand: await this.zhihu.cachedContent({ link }) };
  }

  private async saveItem(url: string, link: ContentLink, inHand: Content | null): Promise<void> {
    try {
      this.report.add(await this.saver.saveIfNeeded(link, inHand));
      this.failuresInARow = 0;
    } catch (error) {
      if (!hasCode(error, 'NOT_FOUND', 'PARSE_ERROR', 'SERVICE_ERROR')) throw error;
      this.report.failed.push({ url, message: error.message });
      if (error.code !== 'NOT_FOUND' && ++this.failuresInARow >= MAX_FAILURES_IN_A_ROW) throw error;
    }
  }
}
