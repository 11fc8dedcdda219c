import * as vscode from 'vscode';
import { type Saved, type ToHost, toHostSchema, type ToPage } from '../../../webview/reader/messages.ts';
import { t } from '../../model/language.ts';
import type { Link } from '../../model/link.ts';
import type { Status } from '../../model/status.ts';
import type { App } from '../app.ts';
import { withoutIcons } from '../plain-text.ts';
import { type Channel, openChannel } from '../webview/channel.ts';
import { ZHIHU_PICTURE_SOURCES } from '../webview/content-policy.ts';
import { loadPage } from '../webview/page.ts';
import type { ReaderTab } from './active.ts';
import type { AnswerWalk, Step } from './answer-walk.ts';
import { History } from './history.ts';
import type { Load } from './load.ts';
import { preferences } from './preferences.ts';
import { isUnblocked } from './recovery.ts';
import { Screen } from './screen.ts';
import { isMine, tabTitle } from './summary.ts';
import { Views } from './views.ts';
import { Visit } from './visit.ts';

/** One reader tab: its history, and the page that shows the current visit. */
export class Reader implements ReaderTab {
  pinned = false;
  readonly channel: Channel<ToPage>;
  private readonly history: History<Visit>;
  private screen: Screen;
  private preferences = preferences();
  private status: Status;
  private closed = false;
  /** Failed loads that may now succeed. A hidden tab keeps them until it is shown. */
  private readonly unblocked = new Set<Load>();

  constructor(
    readonly app: App,
    readonly panel: vscode.WebviewPanel,
    link: Link,
    onMessage: (reader: Reader, message: ToHost) => unknown,
  ) {
    this.status = app.status();
    this.history = new History(this.newVisit(link));
    this.channel = openChannel(app, panel, {
      schema: toHostSchema,
      onMessage: (message) => onMessage(this, message),
      onRestart: () => this.repaint(),
    });
    this.screen = this.newScreen();
    this.loadPage();
    const listeners = [
      app.onStatus((status) => this.onStatus(status)),
      app.libraryChanged.event(() => this.visible && void this.visit.showKept()),
      vscode.workspace.onDidChangeConfiguration((change) => this.onSettings(change)),
      panel.onDidChangeViewState(() => this.onShown()),
    ];
    panel.onDidDispose(() => {
      this.closed = true;
      this.visit.leave();
      vscode.Disposable.from(...listeners).dispose();
    });
  }

  get visit(): Visit {
    return this.history.current;
  }

  get url(): string {
    return this.visit.url;
  }

  get visible(): boolean {
    return this.panel.visible;
  }

  /** Names the current showing, so that a late message about an earlier one can be told apart. */
  get screenId(): number {
    return this.screen.id;
  }

  restore({ choice, position, pinned }: Saved): Promise<void> {
    Object.assign(this.visit, { choice, position });
    this.pinned = pinned;
    return this.visit.restore();
  }

  open(link: Link, walk = this.visit.walkTo(link)): Promise<void> {
    return this.move(() => this.history.push(this.newVisit(link, walk)));
  }

  async go(step: Step): Promise<void> {
    if (this.history.canGo(step)) await this.move(() => this.history.go(step));
  }

  /** Tells the page and the tab whatever has changed. */
  update(): void {
    if (this.closed) return;
    const { visit, history, pinned, status } = this;
    this.panel.title = this.preferences.discreet ? t('Notes', '笔记') : withoutIcons(tabTitle(visit));
    this.screen.update({
      ...this.preferences,
      pinned,
      canGoBack: history.canGo(-1),
      canGoForward: history.canGo(1),
      waitingUntil: status.waiting_until,
      mine: isMine(visit, status.account),
    });
  }

  private move(changeHistory: () => void) {
    this.visit.leave();
    this.unblocked.clear();
    changeHistory();
    this.screen = this.newScreen();
    const entering = this.visit.enter();
    this.update();
    return entering;
  }

  private newVisit(link: Link, walk?: AnswerWalk) {
    const { app } = this;
    const onRead = ({ subject, url }: Visit) => {
      if (subject?.kind === 'content') app.libraryChanged.fire();
      if (subject?.kind === 'collection' || subject?.kind === 'column')
        void vscode.commands.executeCommand('zhihu.explorer.rememberList', url, subject.title);
    };
    return new Visit(link, { zhihu: () => app.zhihu(), changed: () => this.update(), onRead }, walk);
  }

  private newScreen() {
    return new Screen(this.visit, new Views(!this.preferences.discreet), (message) =>
      this.channel.post(message),
    );
  }

  private repaint() {
    this.screen = this.newScreen();
    this.update();
  }

  private loadPage() {
    const { extensionUri } = this.app.context;
    const { discreet } = this.preferences;
    // A tab keeps its old icon when given none.
    this.panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', discreet ? 'notes.svg' : 'icon.png');
    loadPage(this.panel.webview, extensionUri, {
      name: 'reader',
      pictureSources: discreet ? [] : ZHIHU_PICTURE_SOURCES,
    });
  }

  private onSettings(change: vscode.ConfigurationChangeEvent) {
    if (!change.affectsConfiguration('zhihu')) return;
    this.preferences = preferences();
    if (!['zhihu.discreet', 'zhihu.language'].some((name) => change.affectsConfiguration(name)))
      return this.update();
    // A page's content policy and language are fixed when it loads.
    this.channel.expectReload();
    this.loadPage();
    this.repaint();
  }

  private onStatus(status: Status) {
    for (const load of this.visit.loads) if (isUnblocked(load, this.status, status)) this.unblocked.add(load);
    this.status = status;
    this.update();
    this.retryUnblocked();
  }

  private onShown() {
    if (this.visible) void this.visit.showKept();
    this.retryUnblocked();
  }

  private retryUnblocked() {
    if (!this.visible) return;
    for (const load of this.unblocked) if (load.failure) void load.retry();
    this.unblocked.clear();
  }
}
