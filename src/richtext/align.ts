import { diffArrays } from 'diff';

interface Stretch<Item> {
  same: boolean;
  before: Item[];
  after: Item[];
}

/** Past this many edits, the search would take seconds; what lies between the equal ends then counts as replaced. */
const maxEditLength = 1000;

/** Cuts two lists into stretches that are the same and stretches that changed. */
export function align<Item>(before: Item[], after: Item[], keyOf: (item: Item) => string): Stretch<Item>[] {
  const [old, fresh] = [before.map(keyOf), after.map(keyOf)];
  const shorter = Math.min(old.length, fresh.length);
  let head = 0;
  while (head < shorter && old[head] === fresh[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  const [from, to] = [old.slice(head, old.length - tail), fresh.slice(head, fresh.length - tail)];
  const kept = (count: number) => ({ count, added: false, removed: false });
  const middle = diffArrays(from, to, { maxEditLength }) ?? [
    { ...kept(from.length), removed: true },
    { ...kept(to.length), added: true },
  ];

  const stretches: Stretch<Item>[] = [];
  let [left, right] = [0, 0];
  for (const { count, added, removed } of [kept(head), ...middle, kept(tail)]) {
    if (count === 0) continue;
    const same = !added && !removed;
    const last = stretches.at(-1);
    const stretch = last?.same === same ? last : { same, before: [], after: [] };
    if (stretch !== last) stretches.push(stretch);
    if (!added) stretch.before = stretch.before.concat(before.slice(left, (left += count)));
    if (!removed) stretch.after = stretch.after.concat(after.slice(right, (right += count)));
  }
  return stretches;
}
