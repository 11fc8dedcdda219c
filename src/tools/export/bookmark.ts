import * as z from 'zod';
import type { Folder } from './folder.ts';

const FILE = '.zhihu-export.json';

const bookmarkSchema = z.object({
  version: z.literal(1),
  /** What was asked for. Another request starts from the top. */
  job: z.string(),
  /** The list under way, the page of it that is next, and how many of its rows came before. */
  list: z.number().int().min(0),
  cursor: z.string().optional(),
  done: z.number().int().min(0),
});
export type Bookmark = z.infer<typeof bookmarkSchema>;

/** Where an unfinished export stopped. Without a usable one, the export starts again and skips what it has. */
export async function readBookmark(folder: Folder, job: string): Promise<Bookmark | undefined> {
  const text = await folder.readText(FILE);
  try {
    return [bookmarkSchema.parse(JSON.parse(text ?? ''))].find((bookmark) => bookmark.job === job);
  } catch {
    return undefined;
  }
}

export const writeBookmark = (folder: Folder, bookmark: Bookmark) =>
  folder.write(FILE, JSON.stringify(bookmark));

export const removeBookmark = (folder: Folder) => folder.remove(FILE);
