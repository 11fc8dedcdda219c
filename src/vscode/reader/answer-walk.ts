import { fromFailure } from '../../model/error.ts';
import type { PagedList } from './paged-list.ts';

export type Step = -1 | 1;

/** Goes through a question's answers, one before or after another. */
export class AnswerWalk {
  /** An answer opened alone that the first page lacks. Finding its rank could take many requests, so it goes first. */
  private outsider?: string;

  constructor(readonly list: PagedList) {}

  /** False only when it is known that there is no such answer. */
  mayHave(id: string, step: Step): boolean {
    return !this.list.started || this.beside(id, step) !== undefined || (step > 0 && this.list.hasMore);
  }

  /** The id of the neighbour. Loads at most the first page and one more. */
  async find(id: string, step: Step): Promise<string | undefined> {
    if (!this.list.started) await this.loadPage();
    if (!this.list.started) return undefined;
    if (!this.ids().includes(id)) this.outsider = id;
    if (step > 0 && !this.beside(id, step)) await this.loadPage();
    return this.beside(id, step);
  }

  private async loadPage() {
    await this.list.more();
    if (this.list.load.failure) throw fromFailure(this.list.load.failure);
  }

  private ids(): string[] {
    const ranked = this.list.rows.map(({ id }) => id).filter((id) => id !== this.outsider);
    return this.outsider ? [this.outsider, ...ranked] : ranked;
  }

  private beside(id: string, step: Step): string | undefined {
    const ids = this.ids();
    return ids[ids.indexOf(id) + step];
  }
}
