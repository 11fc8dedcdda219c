import type * as vscode from 'vscode';
import * as account from './account/index.ts';
import * as reader from './reader/index.ts';
import * as explorer from './explorer/index.ts';
import * as exporting from './export/index.ts';
import * as answer from './answer/index.ts';
import * as agents from './agents/index.ts';
import * as research from './research/index.ts';
import { createApp } from './create-app.ts';

let leave: (() => Promise<void>) | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const { app, close } = createApp(context);
  leave = close;
  for (const feature of [account, reader, explorer, exporting, answer, agents, research])
    feature.register(app);
}

export const deactivate = () => leave?.();
