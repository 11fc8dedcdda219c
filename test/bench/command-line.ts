import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { addLongArticle } from '../stand-in/content/large.ts';
import { runCli } from '../support/mcp.ts';
import { withAgent } from './mcp.ts';
import { median, ms, newAnswer, REPLY_DELAY_MS, rest, timed, withSite } from './measure.ts';

const run = (site, ...args) =>
  timed(async () => {
    const { code, stderr } = await runCli(site, args);
    assert.equal(code, 0, stderr);
  });

export async function* commandLine({ bareNode, firstPage }) {
  const cold = await median(() => withSite((site) => run(site, 'read', newAnswer(site).url)));
  yield ['`read`, cold, until it exits', ms(cold), ms(bareNode + firstPage)];
  yield* await withSite((site) =>
    withAgent(site, async ({ ok }) => {
      const { world, samples } = site.standIn;
      await ok('zhihu_get_content', { url: samples.answer.url });
      const paced = async (args) =>
        ms(await median((index) => rest().then(() => run(site, ...args(index))), 3));
      const convert = async ({ html }) => {
        const file = path.join(site.home, 'page.html');
        writeFileSync(file, html);
        return ms(await median(() => run(site, 'convert', file)));
      };
      const exporting = (index) => [
        'export',
        samples.article.url,
        '--out',
        path.join(site.home, `export-${index}`),
      ];
      const floor = ms(bareNode + REPLY_DELAY_MS);
      return [
        ['`read`, browser running', await paced(() => ['read', newAnswer(site).url]), floor],
        ['`read` 100,000 characters', await paced(() => ['read', addLongArticle(world).url]), floor],
        ['`export` an article read before, with two pictures', await paced(exporting), floor],
        ['`convert` a short article', await convert(samples.article), ms(bareNode)],
        ['`convert` 100,000 characters', await convert(addLongArticle(world)), ms(bareNode)],
      ];
    }),
  );
}
