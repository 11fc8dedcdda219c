import type { Frame, List, ToPage } from '../../../webview/reader/messages.ts';
import { say } from '../../model/language.ts';
import { problemOf } from '../webview/problem.ts';
import { isComment, type PagedList, type Row } from './paged-list.ts';
import type { Subject } from './subject.ts';
import type { Views } from './views.ts';
import type { Visit } from './visit.ts';

/** The part of the frame that belongs to the tab, not to the visit. */
type TabState = Pick<
  Frame,
  'waitingUntil' | 'canGoBack' | 'canGoForward' | 'pinned' | 'mine' | 'fontSize' | 'discreet'
>;

let screens = 0;

/** One showing of a visit. It remembers what the page has, and sends only what is new. */
export class Screen {
  readonly id = ++screens;
  private subject?: Subject;
  private readonly lists = new Map<string, { rows: Row[]; count: number; state: string }>();

  constructor(
    private readonly visit: Visit,
    private readonly views: Views,
    private readonly post: (message: ToPage) => void,
  ) {}

  update(tab: TabState): void {
    const { visit } = this;
    const { subject, link, head, walk } = visit;
    const mayHave = (step: -1 | 1) => link.type === 'answer' && walk?.mayHave(link.id, step) === true;
    const frame: Frame = {
      ...tab,
      visit: this.id,
      url: visit.url,
      choice: visit.choice,
      position: visit.position,
      starred: visit.starred,
      busy: head.busy,
      problem: head.failure ? problemOf(head.failure) : null,
      siblings: walk ? { previous: mayHave(-1), next: mayHave(1), busy: walk.list.load.busy } : null,
    };
    this.post({ type: 'frame', frame });
    if (!subject) return;
    if (subject !== this.subject) this.post({ type: 'head', head: this.views.head(link, subject) });
    this.subject = subject;
    const shown = visit.list;
    // The list on show goes last, so that the page has its replies when it looks for a scroll position.
    const lists = [...visit.lists].sort(([, a], [, b]) => Number(a === shown) - Number(b === shown));
    for (const [key, list] of lists) this.updateList(key, list, list === shown);
  }

  private updateList(key: string, list: PagedList, shown: boolean) {
    const { visit, views } = this;
    const knownEmpty = shown && !list.started && !visit.expectsRows;
    const state: Omit<List, 'rows'> = {
      busy: list.load.busy || (shown && !list.started && !knownEmpty && visit.head.busy),
      started: list.started,
      hasMore: list.hasMore && !knownEmpty,
      problem: list.load.failure ? problemOf(list.load.failure) : null,
      notice: list.notice ? say(list.notice) : null,
    };
    const now = { rows: list.rows, count: list.rows.length, state: JSON.stringify(state) };
    const sent = this.lists.get(key);
    if (sent?.rows === now.rows && sent.count === now.count && sent.state === now.state) return;
    const from = sent?.rows === now.rows ? sent.count : 0;
    const rows = list.rows
      .slice(from)
      .map((row) => (isComment(row) ? views.thread(row) : views.card(row, visit.link)));
    this.post({ type: 'list', key, from, list: { ...state, rows } });
    this.lists.set(key, now);
  }
}
