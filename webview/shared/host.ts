import * as z from 'zod/mini';
import { setLanguage } from '../../src/model/language.ts';

// Here, because every page imports this module before it shows any text.
setLanguage(document.documentElement.lang);

const vscode = acquireVsCodeApi<unknown>();

/** The page's end of the channel. Each page narrows it: `const send: (message: ToHost) => void = post`. */
export const post = (message: { type: string }) => vscode.postMessage(message);

/** Hands each valid message to `receive`, and tells the host that the page is ready for them. */
export function listen<ToPage>(schema: z.core.$ZodType<ToPage>, receive: (message: ToPage) => void): void {
  window.addEventListener('message', ({ data }) => {
    const message = z.safeParse(schema, data);
    if (message.success) receive(message.data);
  });
  post({ type: 'ready' });
}

/** Kept by the editor across a reload, and given to the panel's serializer. */
export const saveState = (state: unknown) => void vscode.setState(state);
