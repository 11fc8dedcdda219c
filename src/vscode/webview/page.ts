import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { language } from '../../model/language.ts';
import { contentPolicy } from './content-policy.ts';

interface PageOptions {
  /** The page's folder under webview/. */
  name: string;
  /** Where pictures may come from, as Content-Security-Policy sources. Without any, none is fetched. */
  pictureSources?: string[];
  /** Folders beside the page's own code that it may load from, through `asWebviewUri`. */
  localRoots?: vscode.Uri[];
}

/** Loads one of our pages into a webview, or loads it again under other options. */
export function loadPage(
  webview: vscode.Webview,
  extensionUri: vscode.Uri,
  { name, pictureSources = [], localRoots = [] }: PageOptions,
): void {
  const folder = vscode.Uri.joinPath(extensionUri, 'dist', 'webview');
  const asset = (extension: string) =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, `${name}.${extension}`)).toString();
  const nonce = randomUUID();
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder, ...localRoots] };
  webview.html = `<!doctype html>
<html lang="${language()}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${contentPolicy(webview.cspSource, nonce, pictureSources)}">
    <meta name="referrer" content="no-referrer">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${asset('css')}">
    <script type="module" nonce="${nonce}" src="${asset('js')}"></script>
  </head>
  <body><div id="root"></div></body>
</html>`;
}
