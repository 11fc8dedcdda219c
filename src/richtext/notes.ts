import type { Reference } from './tree.ts';

/** Numbers references in the order they are met. The same note cited twice keeps its number. */
export class Notes {
  readonly all: Reference[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(reference: Reference): number {
    const key = `${reference.text}\n${reference.url}`;
    const number = this.numbers.get(key) ?? this.all.push(reference);
    this.numbers.set(key, number);
    return number;
  }
}
