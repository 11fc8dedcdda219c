import type * as vscode from 'vscode';
import * as z from 'zod';
import { authorSchema } from '../../model/member.ts';

/** One value in the editor's own storage, which its windows share. `v1` is the version of the format. */
function remembered<Entry>(storage: vscode.Memento, name: string, entry: z.ZodType<Entry>) {
  const key = `explorer.v1.${name}`;
  const schema = z.array(entry).catch([]);
  return {
    get: (): Entry[] => schema.parse(storage.get(key)),
    set: (entries: Entry[]) => storage.update(key, entries),
  };
}

export const openMemory = (storage: vscode.Memento) => ({
  favourites: remembered(storage, 'favourites', authorSchema),
  /** Collections and columns that were opened by link. */
  lists: remembered(storage, 'lists', z.object({ url: z.string(), title: z.string() })),
  /** The keys of feed items that have been read. */
  seen: remembered(storage, 'seen', z.string()),
});

export type Memory = ReturnType<typeof openMemory>;
