import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import path from 'node:path';
import { fromHtml } from '../../src/richtext/from-html.ts';
import { toMarkdown } from '../../src/richtext/to-markdown.ts';
import { Entries } from '../../src/store/library/entries.ts';
import { root } from '../setup/programs.mjs';
import { ideas } from '../stand-in/content/showcase.ts';
import { capturesIn, hasCaptures, readCapture } from '../support/captures.ts';
import { articleContent } from '../support/content.ts';
import { withAgent } from './mcp.ts';
import { median, ms, timed, withSite } from './measure.ts';

const realHtml = () =>
  ['answer', 'article']
    .flatMap(capturesIn)
    .map((name) => JSON.parse(readCapture(name)).content ?? '')
    .join('');

async function conversion(site) {
  const sample = hasCaptures ? realHtml() : site.standIn.samples.article.html.repeat(20);
  const per100Kb = async (html) =>
    ms(((await median(() => timed(() => toMarkdown(fromHtml(html))))) * 100_000) / Buffer.byteLength(html));
  const size = `${Math.round(Buffer.byteLength(sample) / 1000)} KB of ${hasCaptures ? 'real' : 'invented'} HTML`;
  return [
    [`HTML to Markdown per 100 KB, on ${size}`, await per100Kb(sample), '', '50 ms'],
    ['The same at ten times the size', await per100Kb(sample.repeat(10)), '', '50 ms'],
  ];
}

async function librarySearch(site) {
  const entries = new Entries(path.join(site.home, 'library'));
  const prose = ideas.map(([, text]) => text).join(' numpy ');
  for (let id = 1; id <= 5000; id++) {
    const words = ''.padEnd(3000, prose.slice(id % 50)) + (id % 100 ? '' : '罕见');
    entries.write(
      `article-${id}`,
      articleContent(id, { html: `<p>${words}</p>` }),
      '',
      `文章 ${id}\n${words}`,
    );
  }
  const queries = ['罕见', '一个', '没词', 'numpy', '压缩 罕见'];
  return withAgent(site, async ({ ok }) => {
    const search = (index) => timed(() => ok('zhihu_search', { query: queries[index], scope: 'library' }));
    const first = await search(0);
    return [
      ['Search 5,000 kept items of 3,000 characters', ms(await median(search)), '', '50 ms'],
      ['The first such search, which loads them', ms(first)],
    ];
  });
}

function packageSize(site) {
  const file = path.join(site.home, 'bench.vsix');
  execFileSync(process.execPath, ['test/setup/run.mjs', 'package', '--out', file], {
    cwd: root,
    stdio: 'ignore',
  });
  return [['.vsix', `${(statSync(file).size / 1e6).toFixed(1)} MB`, '', '4 MB']];
}

export async function* offline() {
  for (const measure of [conversion, librarySearch, packageSize]) yield* await withSite(measure);
}
