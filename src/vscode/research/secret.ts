import type * as vscode from 'vscode';
import { cleanSecret } from '../../open-platform/secret.ts';

export const SECRET_KEY = 'zhihu.accessSecret';

/** The Access Secret from SecretStorage, or else from ZHIHU_ACCESS_SECRET. */
export async function accessSecret(context: vscode.ExtensionContext): Promise<string | undefined> {
  return (await context.secrets.get(SECRET_KEY)) ?? cleanSecret(process.env.ZHIHU_ACCESS_SECRET);
}
