import { addLongArticle } from '../stand-in/content/large.ts';
import { startOpenPlatform } from '../stand-in/open-platform/server.ts';
import { startMcp } from '../support/mcp.ts';
import { bareBrowser, bareNode } from './floors.ts';
import {
  median,
  medianAndFloor,
  ms,
  newAnswer,
  REPLY_DELAY_MS,
  rest,
  timed,
  withRatio,
  withSite,
} from './measure.ts';

// The older client starts the server once; the newer one may start it twice to find its revision.
export async function withAgent(site, work, env = {}) {
  const agent = await startMcp(site, { kind: 'sdk 1', env });
  return work(agent).finally(() => agent.close());
}

async function* starts() {
  const list = (site) => {
    const start = performance.now();
    return withAgent(site, ({ client }) => client.listTools().then(() => performance.now() - start));
  };
  const listed = await withSite((site) => medianAndFloor(() => list(site), bareNode, 15));
  yield ['Start to tool list', ...listed, '4×'];
  const read = (site) =>
    withAgent(site, ({ ok }) => timed(() => ok('zhihu_get_content', { url: newAnswer(site).url })));
  const started = async () => (await bareBrowser()).started;
  yield ['Read, cold', ...(await medianAndFloor(() => withSite(read), started, 9)), '1.5×'];
}

async function warm(site, { ok, text }, platform) {
  const { standIn } = site;
  const rows = [];
  const delay = ms(REPLY_DELAY_MS);
  const read = ({ url }) => timed(() => ok('zhihu_get_content', { url }));
  const paced = (sample, requests = 1, runs = undefined) =>
    median((run) => rest(requests).then(() => sample(run)), runs);

  const first = newAnswer(site);
  await read(first);
  rows.push([
    'Read, warm',
    withRatio(await paced(() => read(newAnswer(site))), REPLY_DELAY_MS),
    delay,
    '1.5×',
  ]);
  rows.push(['Read, repeated', ms(await median(() => read(first), 15)), '0', '10 ms']);
  let long;
  const readLong = await paced(() => read((long = addLongArticle(standIn.world))), 1, 3);
  rows.push(['Read 100,000 characters with 500 formulas', ms(readLong), delay]);
  rows.push(['The same, repeated', ms(await median(() => read(long), 15)), '0', '10 ms']);

  const discuss = () => {
    const { url } = newAnswer(site, { comments: 10 });
    standIn.clearLog();
    return timed(() => text('zhihu_read_discussion', { url }));
  };
  const discussion = `${ms(await paced(discuss, 2))}, ${standIn.paced().length} requests`;
  rows.push(['Answer and comments, warm', discussion, `${ms(1500 + 2 * REPLY_DELAY_MS)}, 2`, '2.1 s, 2']);
  const search = (scope) => (run) =>
    timed(() => ok('zhihu_search', { query: `数学${'的'.repeat(run)}`, scope }));
  rows.push(["The site's search", ms(await paced(search('zhihu'), 1, 3)), delay]);
  rows.push(['Official search', ms(await median(search('official'))), delay]);
  platform.pieceDelayMs = 0;
  rows.push([
    'Ask Zhida',
    ms(await median(() => timed(() => ok('zhihu_ask', { question: '什么是熵？' })))),
    delay,
  ]);

  const publish = () => {
    const input = {
      question_url: standIn.world.addQuestion({}).url,
      text: '先烧水。\n\n再放**茶叶**。',
      publish: true,
    };
    standIn.clearLog();
    return timed(() => ok('zhihu_draft_answer', input));
  };
  const published = await paced(publish, 6, 3);
  const requests = standIn.paced().length + 1;
  rows.push(['Publish an answer', `${ms(published)}, ${requests} requests`, ms((requests - 1) * 1500)]);
  return rows;
}

export async function* mcp() {
  yield* starts();
  const platform = await startOpenPlatform({ replyDelayMs: REPLY_DELAY_MS });
  yield* await withSite((site) =>
    withAgent(site, (agent) => warm(site, agent, platform), platform.env),
  ).finally(() => platform.close());
}
