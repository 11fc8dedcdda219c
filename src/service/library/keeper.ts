import type { Log } from '../../model/call.ts';
import type { Content } from '../../model/content.ts';
import { messageOf } from '../../model/error.ts';
import { oneAtATime } from '../../model/turns.ts';
import type { Entries, KeptComments } from '../../store/library/entries.ts';
import { excerptAt, wordsOf } from './words.ts';

/** Long enough for the reader to have shown the text first. */
const DELAY_MS = 300;

/** Writes to the library a moment after a read. A write that fails is logged and costs the read nothing. */
export class Keeper {
  private readonly contents = new Map<string, Content>();
  private readonly comments = new Map<string, KeptComments>();
  private timer: NodeJS.Timeout | undefined;
  private readonly inTurn = oneAtATime();

  constructor(
    private readonly entries: Entries,
    private readonly log: Log,
  ) {}

  keep(key: string, content: Content): void {
    const waiting = this.contents.get(key);
    this.contents.delete(key);
    this.contents.set(key, better(content, waiting));
    this.schedule();
  }

  keepComments(key: string, comments: KeptComments): void {
    this.comments.set(key, comments);
    this.schedule();
  }

  /** The copy that the library holds or is about to. */
  copyOf(key: string): Content | undefined {
    const stored = this.entries.read(key)?.content;
    const waiting = this.contents.get(key);
    return waiting ? better(waiting, stored) : stored;
  }

  commentsOf(key: string): KeptComments | undefined {
    return this.comments.get(key) ?? this.entries.comments(key);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.inTurn(async () => {
      await this.drain(this.contents, (key, content) => this.write(key, content));
      await this.drain(this.comments, (key, comments) => this.entries.writeComments(key, comments));
    });
  }

  async write(key: string, content: Content): Promise<void> {
    const stored = this.entries.read(key)?.content;
    const isKnown = stored?.fetched_at === content.fetched_at && stored.html === content.html;
    if (isKnown ? this.entries.words(key) : better(content, stored) === stored)
      return this.entries.markRead(key);
    const words = await wordsOf(content);
    this.entries.write(key, content, excerptAt(words), words);
  }

  private schedule(): void {
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
  }

  private async drain<Value>(waiting: Map<string, Value>, write: (key: string, value: Value) => unknown) {
    for (const [key, value] of [...waiting]) {
      try {
        await write(key, value);
      } catch (error) {
        this.log(`The library could not keep ${key}: ${messageOf(error)}`);
      }
      if (waiting.get(key) === value) waiting.delete(key);
    }
  }
}

/** A shortened or emptied text never replaces a whole one. */
function better(next: Content, kept: Content | undefined): Content {
  const isWorse = kept && ((next.truncated && !kept.truncated) || (!next.html && kept.html));
  return isWorse ? kept : next;
}
