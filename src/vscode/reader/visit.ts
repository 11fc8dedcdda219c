import {
  type Choice,
  HEAD_KEY,
  listKey,
  type Position,
  repliesKey,
} from '../../../webview/reader/messages.ts';
import type { Content } from '../../model/content.ts';
import { isContentLink, type Link, pageUrl } from '../../model/link.ts';
import type { Service } from '../../service/api/index.ts';
import { AnswerWalk } from './answer-walk.ts';
import { Load } from './load.ts';
import { type FetchPage, isComment, PagedList } from './paged-list.ts';
import { countOf, pagesOf, readSubject, type Subject, tabsOf } from './subject.ts';

interface VisitContext {
  zhihu: () => Promise<Service>;
  /** Something that the page shows has changed. */
  changed: () => void;
  /** The subject has been read from Zhihu. */
  onRead: (visit: Visit) => void;
}

/** One entry in a reader's history, with all that was loaded for it, so that going back costs no request. */
export class Visit {
  subject?: Subject;
  starred = false;
  choice: Choice;
  position: Position | null = null;
  readonly head: Load;
  readonly lists = new Map<string, PagedList>();
  /** The text cost no request, so its comments cost none until the page asks for them. */
  private commentsWait = false;

  constructor(
    readonly link: Link,
    private readonly context: VisitContext,
    public walk?: AnswerWalk,
  ) {
    const tab = (link.type === 'member' && link.tab) || (tabsOf[link.type][0] ?? 'items');
    this.choice = { tab, order: 'score' };
    this.head = new Load(context.changed);
  }

  get content(): Content | undefined {
    return this.subject?.kind === 'content' ? this.subject.content : undefined;
  }

  get url(): string {
    const { link } = this;
    if (link.type === 'member' && this.choice.tab !== 'comments' && this.choice.tab !== 'items')
      return pageUrl({
        ...link,
        tab: this.choice.tab === 'answers' && !link.tab ? undefined : this.choice.tab,
      });
    return this.content?.url ?? pageUrl(link);
  }

  /** The list on show. */
  get list(): PagedList {
    return this.listAt(listKey(this.choice), pagesOf(this.context.zhihu, this.link, this.choice));
  }

  /** Whether the list on show is worth a request. */
  get expectsRows(): boolean {
    return (
      tabsOf[this.link.type].length > 0 && (!this.subject || countOf(this.subject, this.choice.tab) !== 0)
    );
  }

  get loads(): Load[] {
    return [this.head, ...[...this.lists.values()].map(({ load }) => load)];
  }

  /** Loads what is missing. The library's copy shows meanwhile. */
  async enter(): Promise<void> {
    const isRead = this.subject && this.content?.source !== 'library';
    const reading = isRead ? this.startList() : this.read(false);
    await Promise.all([this.showKept(), reading]);
  }

  /** After a reload, a kept copy is enough: many tabs may come back at once, and nobody has asked for news. */
  async restore(): Promise<void> {
    await this.showKept();
    if (!this.subject) return this.enter();
    if (this.position?.area === 'list') await this.startList();
  }

  leave(): void {
    for (const load of [...this.loads, this.walk?.list.load]) load?.cancel();
  }

  async refresh(): Promise<void> {
    for (const list of this.lists.values()) list.expire();
    await this.read(true);
  }

  async choose(choice: Choice): Promise<void> {
    if (!tabsOf[this.link.type].includes(choice.tab)) return;
    this.list.load.cancel();
    this.choice = choice;
    this.commentsWait = false;
    await this.startList();
  }

  /** Loads the next page of the list with this key, or repeats a load that failed. */
  async load(key: string): Promise<void> {
    if (key === HEAD_KEY) return this.head.retry();
    const thread = this.list.rows.find((row) => isComment(row) && repliesKey(row.id) === key);
    const replies: FetchPage | undefined =
      thread &&
      (async (paging, call) =>
        (await this.context.zhihu()).replies({ comment_id: thread.id, ...paging }, call));
    await (replies ? this.listAt(key, replies) : this.lists.get(key))?.more();
  }

  loadAt(key: string): Load | undefined {
    return key === HEAD_KEY ? this.head : this.lists.get(key)?.load;
  }

  /** The walk that an answer listed on this page belongs to. */
  walkTo(link: Link): AnswerWalk | undefined {
    const listed = link.type === 'answer' && this.list.rows.some(({ id }) => id === link.id);
    return listed && this.link.type === 'question' ? new AnswerWalk(this.list) : undefined;
  }

  /** Shows the library's copy if there is nothing better, and whether it is starred. */
  async showKept(): Promise<void> {
    const { link } = this;
    if (!isContentLink(link)) return;
    // Any trouble here also meets the read itself, which reports it.
    const kept = await this.context
      .zhihu()
      .then((zhihu) => zhihu.kept({ link }))
      .catch(() => undefined);
    this.starred = kept?.starred ?? false;
    if (kept?.content && !this.subject) this.show({ kind: 'content', content: kept.content });
    this.context.changed();
  }

  private read(fresh: boolean) {
    const { link } = this;
    return this.head.run(
      async (call) => {
        const zhihu = await this.context.zhihu();
        const atHand = !fresh && isContentLink(link) && (await zhihu.cachedContent({ link })) !== null;
        return { atHand, subject: await readSubject(zhihu, link, fresh, call) };
      },
      ({ atHand, subject }) => {
        this.commentsWait = atHand && this.choice.tab === 'comments' && this.position?.area !== 'list';
        this.show(subject);
        this.context.onRead(this);
        void this.startList();
      },
    );
  }

  private show(subject: Subject) {
    this.subject = subject;
    const id = this.link.type === 'answer' && this.content?.question?.id;
    if (!id || this.walk) return;
    const answers = pagesOf(this.context.zhihu, { type: 'question', id }, { tab: 'answers', order: 'score' });
    this.walk = new AnswerWalk(new PagedList(answers, this.context.changed));
  }

  private async startList() {
    if (!this.list.started && this.expectsRows && !this.commentsWait) await this.list.more();
    this.context.changed();
  }

  private listAt(key: string, fetchPage: FetchPage): PagedList {
    const list = this.lists.get(key) ?? new PagedList(fetchPage, this.context.changed);
    this.lists.set(key, list);
    return list;
  }
}
