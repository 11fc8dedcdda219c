import * as vscode from 'vscode';
import { type ToHost, toHostSchema, type ToPage } from '../../../webview/sign-in/messages.ts';
import { hasDisplay } from '../../browser/display.ts';
import type { Progress } from '../../model/call.ts';
import { toFailure } from '../../model/error.ts';
import { failureText } from '../../model/failure-text.ts';
import { say, t } from '../../model/language.ts';
import type { App } from '../app.ts';
import { withoutLinks } from '../plain-text.ts';
import { type Channel, openChannel } from '../webview/channel.ts';
import { loadPage } from '../webview/page.ts';

let open: SignInPanel | undefined;

export function showSignIn(app: App): void {
  (open ??= new SignInPanel(app)).show();
}

/** Shows the QR code and what has become of it. Closing the panel gives up the sign-in. */
class SignInPanel {
  private readonly panel = vscode.window.createWebviewPanel(
    'zhihu.signIn',
    t('Sign in to Zhihu', '登录知乎'),
    vscode.ViewColumn.Active,
    { retainContextWhenHidden: true },
  );
  private readonly channel: Channel<ToPage>;
  private state: ToPage = { type: 'starting' };
  private attempt: AbortController | undefined;
  private nextStep: string | undefined;

  constructor(private readonly app: App) {
    this.panel.iconPath = vscode.Uri.joinPath(app.context.extensionUri, 'media', 'icon.png');
    loadPage(this.panel.webview, app.context.extensionUri, { name: 'sign-in', pictureSources: ['data:'] });
    this.channel = openChannel<ToPage, ToHost>(app, this.panel, {
      schema: toHostSchema,
      onMessage: ({ type }) =>
        type === 'action'
          ? this.nextStep && vscode.commands.executeCommand(this.nextStep)
          : this.signIn(type === 'useWindow' ? 'window' : 'qr'),
      onRestart: () => this.display(this.state),
    });
    // After a failure here, the user may still sign in elsewhere, as through the browser window.
    const signedInElsewhere = app.onStatus(({ account, hold }) => {
      if (account && !hold && !this.attempt) this.panel.dispose();
    });
    this.panel.onDidDispose(() => {
      open = undefined;
      signedInElsewhere.dispose();
      this.attempt?.abort();
    });
  }

  show(): void {
    this.panel.reveal();
    if (!this.attempt) void this.signIn('qr');
  }

  private async signIn(by: 'qr' | 'window'): Promise<void> {
    this.attempt?.abort();
    const { signal } = (this.attempt = new AbortController());
    this.display({ type: 'starting' });
    try {
      const zhihu = await this.app.zhihu();
      const onProgress = (progress: Progress) => signal.aborted || this.follow(progress);
      const { name } = await zhihu.login({ by }, { signal, onProgress });
      this.panel.dispose();
      const news = name
        ? t(`Signed in to Zhihu as ${name}.`, `已登录知乎：${name}`)
        : t('Signed in.', '已登录。');
      void vscode.window.showInformationMessage(withoutLinks(news));
    } catch (error) {
      if (signal.aborted) return;
      this.attempt = undefined;
      this.fail(error);
    }
  }

  private follow({ login, message }: Progress): void {
    if (login?.state === 'qr') this.display({ type: 'qr', png: login.qr_png, canUseWindow: hasDisplay() });
    if (login?.state === 'scanned') this.display({ type: 'scanned' });
    if (login?.state === 'window') this.display({ type: 'window', text: say(message) });
  }

  private fail(error: unknown): void {
    const failure = toFailure(error);
    const { title, advice, action } = failureText(failure);
    // "Try Again" already signs in.
    const step = action?.command === 'zhihu.signIn' ? undefined : action;
    this.nextStep = step?.command;
    this.display({
      type: 'failed',
      problem: { title, advice, detail: failure.message, action: step?.label },
    });
  }

  private display(state: ToPage): void {
    this.state = state;
    this.channel.post(state);
  }
}
