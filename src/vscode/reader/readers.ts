import * as vscode from 'vscode';
import * as z from 'zod/mini';
import { savedSchema, type ToHost } from '../../../webview/reader/messages.ts';
import { t } from '../../model/language.ts';
import { contentKey, isContentLink, type Link, pageUrl } from '../../model/link.ts';
import { findLink } from '../../site/links.ts';
import type { App } from '../app.ts';
import { actions, askCopilot, copyQuote, remedy } from './actions.ts';
import { readerTabs } from './active.ts';
import { destinationOf } from './destination.ts';
import { VIEW_TYPE } from './manifest.ts';
import { Reader } from './reader.ts';

export { actions };

const readers = () => [...readerTabs].filter((tab) => tab instanceof Reader);

export const activeReader = () => readers().findLast((reader) => reader.visible);

/** An answer has two addresses, so an item is known by its id. */
const shows = ({ visit, url }: Reader, link: Link) =>
  isContentLink(link) && isContentLink(visit.link)
    ? contentKey(link) === contentKey(visit.link)
    : url === pageUrl(link);

async function follow(reader: Reader, href: string, newTab: boolean) {
  const destination = destinationOf(href);
  if (destination instanceof URL) await vscode.env.openExternal(vscode.Uri.parse(destination.href));
  else if (destination) await (newTab ? openLink(reader.app, destination, true) : reader.open(destination));
}

function onMessage(reader: Reader, message: ToHost): unknown {
  switch (message.type) {
    case 'action':
      return actions[message.action](reader);
    case 'link':
      return follow(reader, message.href, message.newTab);
    case 'choose':
      return reader.visit.choose(message.choice);
    case 'load':
      return reader.visit.load(message.key);
    case 'remedy':
      return remedy(reader, message.key);
    case 'copyQuote':
      return copyQuote(reader, message.selection);
    case 'askCopilot':
      return askCopilot(reader, message.selection);
    case 'scrolled':
      if (message.visit === reader.screenId) reader.visit.position = message.position;
  }
}

function adopt(app: App, panel: vscode.WebviewPanel, link: Link): Reader {
  const reader = new Reader(app, panel, link, onMessage);
  readerTabs.add(reader);
  panel.onDidChangeViewState(() => panel.active && readerTabs.delete(reader) && readerTabs.add(reader));
  // The editor's own Pin means the same as ours.
  const pinning = vscode.window.tabGroups.onDidChangeTabs(({ changed }) => {
    if (panel.active && !reader.pinned && changed.some((tab) => tab.isPinned && isFocusedReader(tab)))
      actions.pin(reader);
  });
  panel.onDidDispose(() => {
    readerTabs.delete(reader);
    pinning.dispose();
  });
  return reader;
}

const isFocusedReader = ({ isActive, group, input }: vscode.Tab) =>
  isActive && group.isActive && input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE);

/** Shows a link in the tab that has it already, else in the preview tab, else in a new one. */
export async function openLink(app: App, link: Link, pinned: boolean): Promise<void> {
  const showing = readers().findLast((reader) => shows(reader, link));
  if (showing) {
    showing.pinned ||= pinned;
    showing.panel.reveal();
    return showing.visit.enter();
  }
  const preview = pinned ? undefined : readers().findLast((reader) => !reader.pinned);
  if (preview) {
    preview.panel.reveal();
    return preview.open(link);
  }
  // A hidden page is kept, since showing it again is five times quicker than making it anew.
  const panel = vscode.window.createWebviewPanel(
    VIEW_TYPE,
    t('Loading…', '加载中…'),
    vscode.ViewColumn.Active,
    {
      retainContextWhenHidden: true,
    },
  );
  const reader = adopt(app, panel, link);
  reader.pinned = pinned;
  return reader.visit.enter();
}

/** Brings a tab back after a reload. The editor asks for a tab only when it comes on screen. */
export function restore(app: App, panel: vscode.WebviewPanel, state: unknown): void {
  const saved = z.safeParse(savedSchema, state).data;
  const link = saved && findLink(saved.url);
  if (link) void adopt(app, panel, link).restore(saved);
  else panel.dispose();
}
