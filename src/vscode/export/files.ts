import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { Files } from '../../tools/export/folder.ts';

/** The workspace may be on another machine than the extension, so files go through the editor. */
export function filesAt(root: vscode.Uri): Files {
  const { fs } = vscode.workspace;
  const at = (names: string[]) => vscode.Uri.joinPath(root, ...names);
  return {
    async list(names) {
      try {
        return (await fs.readDirectory(at(names))).map(([name]) => name);
      } catch (error) {
        if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return [];
        throw error;
      }
    },
    read: async (names) => fs.readFile(at(names)),
    async write(names, bytes) {
      const partial = at(names.with(-1, `.${randomUUID()}.part`));
      await fs.writeFile(partial, bytes);
      await fs.rename(partial, at(names), { overwrite: true });
    },
    remove: async (names) => fs.delete(at(names)),
  };
}
