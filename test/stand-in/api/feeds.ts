import { byTime, isLive, type Item, type Question } from '../content/world.ts';
import { json } from '../http.ts';
import type { Site } from '../site.ts';
import { withMember } from './content.ts';
import { opaque, pageOf } from './paging.ts';
import { excerptOf, itemJson, personJson, whole } from './shapes.ts';

const actions = {
  answer: ['MEMBER_ANSWER_QUESTION', '回答了问题'],
  article: ['MEMBER_CREATE_ARTICLE', '发表了文章'],
  pin: ['MEMBER_CREATE_PIN', '发布了想法'],
  question: ['MEMBER_ASK_QUESTION', '提出了问题'],
  zvideo: ['MEMBER_CREATE_ZVIDEO', '发布了视频'],
};

const advert = { id: 'AD_1', type: 'feed_advert', ad: { creatives: [{ title: '广告：七天学会一切' }] } };

export const feedJson = (site: Site, item: Item, bareIds = false) => ({
  id: `3_${item.created}.428591`,
  type: 'feed',
  verb: actions[item.type][0],
  action_text: `${item.author.name}${actions[item.type][1]}`,
  actors: [personJson(item.author)],
  created_time: item.created,
  brief: `{"type": "${item.type}", "id": ${item.id}}`,
  target: itemJson(site, item, { ...whole, bareIds }),
});

export function hotJson(site: Site, question: Question, rank: number, shape = site.switches.hotShape) {
  const heat = `${Math.round(2400 / (rank + 1.3))} 万热度`;
  const row = { type: 'hot_list_feed', id: `${rank}_1792145228.428591`, card_id: `Q_${question.id}` };
  if (shape === 'plain') {
    const author = { id: '0', name: '用户', url_token: '', url: '', type: 'people' };
    const target = {
      ...itemJson(site, question, { has: (field) => !/detail|voteup/.test(field), bareIds: true }),
      author,
    };
    return { ...row, detail_text: heat, target };
  }
  return {
    ...row,
    feed_specific: { answer_count: site.world.answersTo(question).length },
    target: {
      title_area: { text: question.title },
      excerpt_area: { text: excerptOf(question) },
      metrics_area: { text: heat },
      link: { url: question.url },
    },
  };
}

export function installFeeds(site: Site) {
  const { route, world } = site;

  function feed(request, items: Item[], parameter: string, toJson) {
    const page = pageOf(site, request, items.filter(isLive), toJson, { parameter, encode: opaque, most: 10 });
    return { data: page.data, paging: { ...page.paging, totals: 0 } };
  }

  route('GET www/api/v3/feed/topstory/hot-lists/total', () =>
    json({
      data: world.feeds.hot.map((question, rank) => hotJson(site, question, rank)),
      paging: { is_end: true, next: '', previous: '', totals: 0 },
    }),
  );
  route('GET www/api/v3/feed/topstory/recommend', (request) => {
    const { data, paging } = feed(request, world.feeds.recommended, 'after_id', (item) =>
      feedJson(site, item, true),
    );
    return json({ data: data.toSpliced(2, 0, advert), paging });
  });
  route('GET www/api/v3/moments', (request) => {
    const { data, paging } = feed(request, world.feeds.following, 'after_id', (item) => feedJson(site, item));
    const group = {
      id: 'group',
      type: 'feed_group',
      group_text: '还有 {LIST_COUNT} 条动态',
      list: data.slice(3, 5),
    };
    return json({ data: data.length > 4 ? data.toSpliced(3, 2, advert, group) : data, paging });
  });
  route(
    'GET www/api/v3/moments/:token/activities',
    withMember(site, (member, request) => {
      const works = byTime(
        ['answers', 'articles', 'pins', 'questions'].flatMap((kind) => world.worksOf(member, kind)),
      );
      const activity = (fields) => ({ ...fields, actors: undefined, actor: personJson(member) });
      const { data, paging } = feed(request, works, 'offset', (item) =>
        activity({ ...feedJson(site, item), action_text: actions[item.type][1] }),
      );
      const topic = activity({
        type: 'feed',
        action_text: '关注了话题',
        target: { type: 'topic', id: '19550517', name: '数学' },
      });
      return json({ data: data.toSpliced(1, 0, topic), paging });
    }),
  );
}
