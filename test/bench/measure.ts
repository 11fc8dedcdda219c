import { setTimeout as sleep } from 'node:timers/promises';
import { startSite } from '../support/site.ts';

export const REPLY_DELAY_MS = 80;
export const RUNS = 5;

export const middle = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median of what `sample` returns. */
export async function median(sample, runs = RUNS) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await sample(run));
  return middle(values);
}

/** The medians of a sample and its floor. They take turns, so that a busy moment slows both. */
export async function medianAndFloor(sample, floor, runs) {
  const floors = [];
  const value = await median(async () => (floors.push(await floor()), sample()), runs);
  return [withRatio(value, middle(floors)), ms(middle(floors))];
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const ms = (value) =>
  value >= 1000 ? `${(value / 1000).toFixed(2)} s` : `${value.toFixed(value < 10 ? 1 : 0)} ms`;

export const withRatio = (value, floor) => `${ms(value)} (${(value / floor).toFixed(1)}×)`;

/** Long enough after `requests` that neither the interval nor the limit per minute delays the next. */
export const rest = (requests = 1) => sleep(requests * 3100);

/** The stand-in at the default pace for reads. Only the wait between writes is off, as it is a refusal and not a delay. */
export async function withSite(work) {
  const env = { ZHIHU_MCP_MIN_INTERVAL_MS: '', ZHIHU_MCP_MAX_PER_MINUTE: '' };
  const site = await startSite({ replyDelayMs: REPLY_DELAY_MS, env });
  // Extra certificates would add the same 30 ms to every Node start, and so flatter the ratios.
  site.env.NODE_EXTRA_CA_CERTS = '';
  try {
    return await work(site);
  } finally {
    await site.close();
  }
}

let marks = 0;

/** A word that appears nowhere else, so that its arrival on screen can be timed. */
export const newMark = () => `mark${++marks}end`;

/** An answer that nothing has read yet, about 2,000 characters long. */
export function newAnswer({ standIn: { world, samples } }, { comments = 0 } = {}) {
  const [mark, endMark, commentMark] = [newMark(), newMark(), newMark()];
  const html = `<p>${mark}</p>${`<p>${'先把问题说清楚，再谈<b>方法</b>和它的代价。'.repeat(5)}</p>`.repeat(20)}<p>${endMark}</p>`;
  const answer = world.addAnswer({ question: world.addQuestion({}), author: samples.author, html });
  for (let count = 0; count < comments; count++)
    world.addComment(answer, { html: `${commentMark} 说得有道理。` });
  return Object.assign(answer, { mark, endMark, commentMark });
}
