import type * as vscode from 'vscode';
import type { App } from './app.ts';

export function createApp(context: vscode.ExtensionContext): { app: App; close: () => Promise<void> } {
  throw new Error(`Not built yet: ${context.extension.id}`);
}
