import { ZhihuError } from '../../model/error.ts';
import { ignore } from '../../model/waiting.ts';
import { isZhihuHosted } from '../../richtext/urls.ts';
import type { OpenPage } from '../open-page.ts';
import { Controls } from './controls.ts';
import { DraftTraffic } from './draft-traffic.ts';
import { Patience } from './patience.ts';
import { type PastedFile, type Snapshot, Surface } from './surface.ts';

/** How long the editor must stay the same to count as finished with an input. */
const QUIET_MS = 300;
const UPLOAD_MS = 90_000;
const MAX_KEY_REPEATS = 6;
const BLANK = '<p><br></p>';

/** Zhihu's answer editor in one tab, worked as a person would: clicks, keys and pastes. */
export class AnswerEditor {
  readonly controls: Controls;
  /** No later than our last change to the text. Zero when we have made none. */
  private changedAt = 0;
  private readonly surface: Surface;
  private readonly traffic: DraftTraffic;
  private readonly patience: Patience;

  constructor(
    private readonly page: OpenPage,
    timeoutMs: number,
    signal: AbortSignal | undefined,
  ) {
    this.patience = new Patience(timeoutMs, signal);
    this.controls = new Controls(page.tab, this.patience);
    this.surface = new Surface(page.tab);
    this.traffic = new DraftTraffic(page.tab);
  }

  look(): Promise<Snapshot> {
    return this.surface.look();
  }

  /** A draft arrives late and replaces early input, so nothing is typed until the editor shows what it should. */
  async loaded(shows: (snapshot: Snapshot) => boolean): Promise<boolean> {
    const ready = async () => this.traffic.idle && shows(await this.look()) && shows(await this.quiet());
    return (await this.patience.until(ready)) ?? false;
  }

  /** Deletes all but the first `count` blocks that are not empty. */
  async keepOnly(count: number): Promise<void> {
    for (let tries = 0; (await this.look()).filled > count; tries++) {
      if (tries === MAX_KEY_REPEATS)
        throw new ZhihuError('PARSE_ERROR', "Zhihu's editor could not be cleared.");
      if (count === 0) await this.surface.press('ControlOrMeta+a');
      else await this.surface.selectAfter(count);
      await this.patience.pause();
      await this.press('Backspace');
    }
  }

  async append(html: string): Promise<void> {
    const { last } = await this.moveToEnd();
    // A lone pasted block takes the type of the block under the caret. With a second after it, it keeps its own.
    const keepsType = last.tag === 'div' && html.endsWith('</p>');
    await this.change(() => this.surface.paste({ html: keepsType ? html : html + BLANK }));
    await this.uploadsEnded('A picture from the web');
  }

  /** Uploads a picture at the end, and gives its address on Zhihu. */
  async appendPicture(file: PastedFile, name: string): Promise<string> {
    // A picture splits the paragraph at the caret, so starting a new one first would leave a blank line.
    const before = (await this.moveToEnd(({ tag }) => tag === 'div')).pictures.length;
    await this.change(() => this.surface.paste({ type: file.type, base64: file.base64 }));
    const { pictures } = await this.uploadsEnded(name, before + 1);
    return pictures.at(-1) ?? '';
  }

  /** Waits until the page has saved since our last change, or says that it has not. */
  async saved(timeoutMs: number): Promise<boolean> {
    const since = this.changedAt;
    const saved = await this.patience.until(
      () => this.traffic.idle && this.traffic.lastSaveSentAt > since,
      timeoutMs,
    );
    if (saved) this.changedAt = this.traffic.lastSaveSentAt;
    return saved ?? false;
  }

  /** An editor left open could go on saving, over whatever its author writes elsewhere. */
  async leave(): Promise<void> {
    this.traffic.stop();
    const { tab } = this.page;
    await tab
      .goto('about:blank', { timeout: this.patience.timeoutMs })
      .catch(() => tab.close().catch(ignore));
  }

  /** Leaves the caret in an empty block at the end, outside any list, unless the last block `suits`. */
  private async moveToEnd(suits?: (last: Snapshot['last']) => boolean): Promise<Snapshot> {
    await this.surface.selectAfter(Infinity);
    await this.patience.pause();
    for (let tries = 0; ; tries++) {
      const snapshot = await this.look();
      const { last } = snapshot;
      if (suits?.(last) || (last.empty && last.tag !== 'li') || tries === MAX_KEY_REPEATS) return snapshot;
      await this.press('Enter');
    }
  }

  private async press(key: string): Promise<void> {
    this.changedAt = Date.now();
    await this.surface.press(key);
    await this.patience.pause();
  }

  /** The page can lag a paste by many seconds. One that never shows is caught when the draft is read back. */
  private async change(input: () => Promise<void>): Promise<void> {
    const { signature } = await this.look();
    this.changedAt = Date.now();
    await input();
    await this.waitFor((snapshot) => snapshot.signature !== signature);
    await this.quiet();
  }

  private async uploadsEnded(name: string, atLeast = 0): Promise<Snapshot> {
    const arrived = ({ pictures }: Snapshot) =>
      pictures.length >= atLeast &&
      !pictures.some((src) => src.startsWith('blob:')) &&
      (atLeast === 0 || isZhihuHosted(pictures.at(-1) ?? ''));
    const snapshot = await this.waitFor((now) => now.uploadFailed || arrived(now), UPLOAD_MS);
    if (snapshot && !snapshot.uploadFailed) return snapshot;
    const cause = snapshot ? 'Zhihu reported a failure' : `it took over ${UPLOAD_MS / 1000} s`;
    throw new ZhihuError('SERVICE_ERROR', `${name} could not be uploaded: ${cause}.`);
  }

  /** While the condition fails, the change is still to come, so a save made until then does not hold it. */
  private waitFor(condition: (snapshot: Snapshot) => boolean, timeoutMs?: number) {
    return this.patience.until(async () => {
      const lookedAt = Date.now();
      const snapshot = await this.look();
      if (condition(snapshot)) return snapshot;
      this.changedAt = lookedAt;
      return undefined;
    }, timeoutMs);
  }

  private async quiet(): Promise<Snapshot> {
    let snapshot = await this.look();
    await this.patience.until(async () => {
      const { signature } = snapshot;
      await this.patience.pause(QUIET_MS);
      snapshot = await this.look();
      return snapshot.signature === signature;
    });
    return snapshot;
  }
}
