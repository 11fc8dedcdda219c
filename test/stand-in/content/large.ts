import { formula, paragraphs } from './markup.ts';
import { ideas, remarks } from './showcase.ts';
import type { Item, Member, World } from './world.ts';

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

export function addManyFollowees(world: World, member: Member, count = 2000) {
  const added = times(count, (index) =>
    world.addMember({ name: `读者 ${index + 1}`, headline: ideas[index % ideas.length][0] }),
  );
  member.followees.push(...added);
  return added;
}

export function addManyComments(world: World, item: Item, count = 2000) {
  const authors = [...world.members.values()].slice(1, 9);
  return times(count, (index) =>
    world.addComment(item, {
      author: authors[index % authors.length],
      html: `第 ${index + 1} 楼：${remarks[index % remarks.length]}`,
    }),
  );
}

export function addLongArticle(world: World, { chars = 100_000, formulas = 500 } = {}) {
  const prose = ideas.map(([, text]) => text).join('');
  const section = (index: number) =>
    (index % 25 ? '' : `<h2>第 ${index / 25 + 1} 章</h2>`) +
    paragraphs(
      `${''.padEnd(Math.ceil(chars / formulas), prose)}${formula(`\\sum_{k=1}^{${index + 1}} \\frac{x^k}{k!}`)}`,
    );
  return world.addArticle({ title: '一篇很长的讲义', html: times(formulas, section).join('') });
}
