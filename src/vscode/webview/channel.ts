import type * as vscode from 'vscode';
import * as z from 'zod/mini';
import { readySchema } from '../../../webview/shared/messages.ts';
import type { App } from '../app.ts';

export interface Channel<ToPage> {
  /** Sends a message, or holds it until the page is ready. After the panel has closed, does nothing. */
  post(message: ToPage): void;
  /** Call before loading the page again, so that messages wait for the new one. */
  expectReload(): void;
}

interface Receiver<ToHost> {
  schema: z.core.$ZodType<ToHost>;
  /** Gets only valid messages. Whatever it throws is shown to the user. */
  onMessage: (message: ToHost) => unknown;
  /** The page has started again and is blank, as after a move to another window. Send it its state. */
  onRestart?: () => void;
}

/** The host's end of the channel to a page. Open it in the same tick as the page is loaded. */
export function openChannel<ToPage, ToHost>(
  app: App,
  panel: vscode.WebviewPanel,
  { schema, onMessage, onRestart }: Receiver<ToHost>,
): Channel<ToPage> {
  const { webview, viewType } = panel;
  let state: 'loading' | 'ready' | 'closed' = 'loading';
  const held: ToPage[] = [];

  function post(message: ToPage) {
    if (state === 'loading') held.push(message);
    if (state === 'ready') void webview.postMessage(message);
  }

  function onReady() {
    if (state === 'ready') return onRestart?.();
    state = 'ready';
    held.splice(0).forEach(post);
  }

  async function receive(data: unknown) {
    if (z.safeParse(readySchema, data).success) return onReady();
    const message = z.safeParse(schema, data);
    if (message.success) await onMessage(message.data);
    else app.log.warn(`Ignored an invalid message from ${viewType}.`);
  }

  const listener = webview.onDidReceiveMessage((data) =>
    receive(data).catch((error) => app.showFailure(error)),
  );
  panel.onDidDispose(() => {
    state = 'closed';
    listener.dispose();
  });

  return {
    post,
    expectReload() {
      if (state === 'ready') state = 'loading';
    },
  };
}
