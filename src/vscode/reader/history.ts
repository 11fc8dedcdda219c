const MAX_ENTRIES = 30;

/** Back and forward, as in a browser. */
export class History<Entry> {
  private readonly behind: Entry[] = [];
  private ahead: Entry[] = [];

  constructor(public current: Entry) {}

  canGo(step: -1 | 1): boolean {
    return (step < 0 ? this.behind : this.ahead).length > 0;
  }

  push(entry: Entry): void {
    if (this.behind.push(this.current) > MAX_ENTRIES) this.behind.shift();
    this.ahead = [];
    this.current = entry;
  }

  go(step: -1 | 1): void {
    const [from, to] = step < 0 ? [this.behind, this.ahead] : [this.ahead, this.behind];
    const entry = from.pop();
    if (entry === undefined) return;
    to.push(this.current);
    this.current = entry;
  }
}
