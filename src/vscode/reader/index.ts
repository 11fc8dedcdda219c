import * as vscode from 'vscode';
import type { App } from '../app.ts';
import { askLink } from './ask-link.ts';
import { actionCommands, pageCommands, VIEW_TYPE } from './manifest.ts';
import { changeFontSize, resetFontSize, toggleDiscreet } from './preferences.ts';

const loadReaders = () => import('./readers.ts');

const fieldOf = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;

const namesIn = <Name extends string>(table: Record<Name, unknown>) => Object.keys(table) as Name[];

export function register(app: App): void {
  /** Takes a link or an object with a `url`; with neither, asks. */
  async function open(target?: unknown, options?: unknown) {
    const text = fieldOf(target, 'url') ?? target;
    const finding =
      typeof text === 'string'
        ? import('../../site/links.ts').then(({ parseLink }) => parseLink(text))
        : askLink();
    // The reader's code loads while the person is still typing.
    const [link, { openLink }] = await Promise.all([finding, loadReaders()]);
    if (link) await openLink(app, link, fieldOf(options, 'pinned') === true);
  }

  app.command('zhihu.open', open);
  app.command('zhihu.openUrl', open);
  app.command('zhihu.toggleDiscreet', toggleDiscreet);
  app.command('zhihu.increaseFontSize', () => changeFontSize(1));
  app.command('zhihu.decreaseFontSize', () => changeFontSize(-1));
  app.command('zhihu.resetFontSize', resetFontSize);

  for (const name of namesIn(actionCommands))
    app.command(`zhihu.reader.${name}`, async () => {
      const { activeReader, actions } = await loadReaders();
      const reader = activeReader();
      if (reader) await actions[name](reader);
    });
  for (const command of namesIn(pageCommands))
    app.command(`zhihu.reader.${command}`, async () => {
      const reader = (await loadReaders()).activeReader();
      reader?.panel.reveal();
      reader?.channel.post({ type: 'command', command });
    });

  app.context.subscriptions.push(
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (panel, state) => (await loadReaders()).restore(app, panel, state),
    }),
  );
}
