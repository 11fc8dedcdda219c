import { byTime, byVotes, type Item, textOf, titleOf } from '../content/world.ts';
import { json, type Request } from '../http.ts';
import type { Site } from '../site.ts';
import { onApiHost, pageOf } from './paging.ts';
import { excerptOf, itemJson, memberJson, whole } from './shapes.ts';

const daysIn = { a_day: 1, a_week: 7, a_month: 30, three_months: 91, half_a_year: 182, a_year: 365 };
const sorts = { upvoted_count: byVotes, created_time: byTime };

const wordsOf = ({ query }: Request) => (query.get('q') ?? '').split(/\s+/).filter(Boolean);

function itemResults(site: Site, request: Request) {
  const { query } = request;
  const words = wordsOf(request);
  const mark = (text: string) =>
    words.reduce((marked, word) => marked.split(word).join(`<em>${word}</em>`), text);
  const since = Date.now() / 1000 - (daysIn[query.get('time_interval') ?? ''] ?? Infinity) * 86400;
  const found = ['articles', 'answers', 'zvideos']
    .flatMap((kind) => site.world.all(kind))
    .filter((item) => item.created >= since && item.type === (query.get('vertical') || item.type))
    .filter((item) => words.every((word) => (titleOf(item) + textOf(item.html)).includes(word)));

  return (sorts[query.get('sort') ?? '']?.(found) ?? found).map((item: Item) => {
    const highlight = { title: mark(titleOf(item)), description: mark(excerptOf(item)) };
    const name =
      item.type === 'answer'
        ? { question: { id: item.question.id, type: 'question', name: highlight.title } }
        : { title: highlight.title, created_time: item.created, updated_time: item.updated };
    return { highlight, object: { ...itemJson(site, item, whole), ...name, excerpt: highlight.description } };
  });
}

const peopleResults = (site: Site, request: Request) =>
  [...site.world.members.values()]
    .filter(({ name }) => wordsOf(request).every((word) => name.includes(word)))
    .map((member) => ({
      highlight: { title: `<em>${member.name}</em>` },
      object: memberJson(site, member, whole),
    }));

export function installSearch(site: Site) {
  site.route('GET www/api/v4/search_v3', (request) => {
    const results = (request.query.get('t') === 'people' ? peopleResults : itemResults)(site, request);
    const toJson = (result, index) => ({ type: 'search_result', index, ...result });
    const { data, paging } = pageOf(site, request, results, toJson, { link: onApiHost });
    const others = [
      { type: 'relevant_query', query_list: [{ query: '相关搜索' }] },
      { type: 'hot_timing', object: { type: 'hot_timing', content_items: [] } },
      { type: 'koc_box', object: { type: 'koc_box', title: '推广' } },
    ];
    return json({
      data: paging.is_start ? data.toSpliced(1, 0, ...others) : data,
      paging: { is_end: paging.is_end, next: paging.next },
    });
  });
}
