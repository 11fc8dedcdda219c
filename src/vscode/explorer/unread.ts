import type { Item } from '../../model/content.ts';
import type { Memory } from './memory.ts';

/** Far more than a feed ever shows again. */
const MAX_SEEN = 2000;

export const itemKey = ({ content_type, id }: Pick<Item, 'content_type' | 'id'>) => `${content_type}-${id}`;

/** What the following feed has shown and the user has not read, and which followee brought it. */
export class Unread {
  private readonly items = new Map<string, Item>();

  constructor(private readonly seen: Memory['seen']) {}

  /** Tells whether any mark came or went. */
  note(feed: Item[]): boolean {
    const before = [...this.items.keys()].join();
    const seen = new Set(this.seen.get());
    for (const item of feed) this.items.set(itemKey(item), item);
    // Another window may have read what was noted before.
    for (const key of this.items.keys()) if (seen.has(key)) this.items.delete(key);
    return before !== [...this.items.keys()].join();
  }

  get count(): number {
    return this.items.size;
  }

  has(item: Item): boolean {
    return this.items.has(itemKey(item));
  }

  from(token: string): Item[] {
    return [...this.items.values()].filter(({ activity, author }) =>
      (activity?.actors.length ? activity.actors : [author]).some((actor) => actor?.url_token === token),
    );
  }

  /** With no keys, marks everything. Tells whether any mark went away. */
  markRead(keys = [...this.items.keys()]): boolean {
    const read = keys.filter((key) => this.items.delete(key));
    if (read.length > 0) void this.seen.set([...this.seen.get(), ...read].slice(-MAX_SEEN));
    return read.length > 0;
  }

  clear(): void {
    this.items.clear();
  }
}
