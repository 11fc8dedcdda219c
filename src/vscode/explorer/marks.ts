import * as vscode from 'vscode';
import { t } from '../../model/language.ts';
import { preferences } from '../reader/preferences.ts';

const scheme = 'zhihu-mark';

/** A tree row gets a badge only through a file decoration, so the badge is spelled out as its address. */
export const markFor = (unread: number, starred: boolean) =>
  unread > 0 || starred
    ? vscode.Uri.from({ scheme, path: `/${unread}`, query: preferences().discreet ? 'discreet' : '' })
    : undefined;

export const showMarks = () =>
  vscode.window.registerFileDecorationProvider({
    provideFileDecoration(uri) {
      if (uri.scheme !== scheme) return undefined;
      const unread = Number(uri.path.slice(1));
      if (unread === 0) return { badge: '★', tooltip: t('Starred', '已加星标') };
      return {
        badge: unread === 1 ? '●' : String(Math.min(unread, 99)),
        tooltip: t(`${unread} unread`, `${unread} 条未读`),
        color: uri.query ? undefined : new vscode.ThemeColor('textLink.foreground'),
      };
    },
  });
