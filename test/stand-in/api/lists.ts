import { byTime, byVotes, isLive, type Item, type Question, type Shelf } from '../content/world.ts';
import { type Handler, json, type Request, ZHUANLAN } from '../http.ts';
import type { Site } from '../site.ts';
import { withMember } from './content.ts';
import { onApiHost, opaque, overHttp, pageOf } from './paging.ts';
import { included, itemJson, memberJson, personJson, shelfJson, whole } from './shapes.ts';

const collectionJson = (collection: Shelf) => ({
  ...shelfJson(collection),
  id: BigInt(collection.id),
  type: 'collection',
  url: `https://api.zhihu.com/collections/${collection.id}`,
  item_count: collection.items.length,
  creator: personJson(collection.author),
  is_public: true,
});

function installAnswers(site: Site) {
  const answers =
    (isByTime: (request: Request) => boolean, toJson, style = {}): Handler =>
    (request) => {
      const question = site.world.find('questions', request.params.id) as Question | undefined;
      if (!question) return undefined;
      const rows = (isByTime(request) ? byTime : byVotes)(site.world.answersTo(question));
      return json(
        pageOf(site, request, rows, (answer) => toJson(itemJson(site, answer, included(request))), style),
      );
    };

  site.route(
    'GET www/api/v4/questions/:id/answers',
    answers(
      ({ query }) => /created|updated/.test(query.get('sort_by') ?? ''),
      (answer) => answer,
    ),
  );
  site.route(
    'GET www/api/v4/questions/:id/feeds',
    answers(
      ({ query }) => query.get('order') === 'updated',
      (target) => ({ type: 'question_feed_card', target_type: 'answer', target }),
      { parameter: 'cursor', encode: opaque },
    ),
  );
}

function installMemberTabs(site: Site) {
  const { route, world } = site;
  const tab = (address: string, rowsOf, toJson, link = overHttp) =>
    route(
      `GET www/api/v4/${address}`,
      withMember(site, (member, request) =>
        json(
          pageOf(site, request, rowsOf(member, request), (row) => toJson(row, included(request)), { link }),
        ),
      ),
    );
  const works =
    (kind: string) =>
    (member, { query }) =>
      (query.get('sort_by') === 'voteups' ? byVotes : byTime)(world.worksOf(member, kind));
  const work = (item: Item, view) => itemJson(site, item, { ...view, bareIds: item.type === 'article' });

  for (const kind of ['answers', 'articles', 'pins']) tab(`members/:token/${kind}`, works(kind), work);
  tab('v2/pins/:token/moments', works('pins'), work, onApiHost);
  tab(
    'members/:token/followees',
    (member) => member.followees,
    (member, view) => memberJson(site, member, view),
  );
  tab(
    'people/:token/collections',
    (member) => [...world.collections.values()].filter(({ author }) => author === member),
    collectionJson,
    onApiHost,
  );
}

function installShelves(site: Site) {
  const { route, world } = site;
  const items =
    (shelves: Map<string, Shelf>, toJson): Handler =>
    (request) => {
      const shelf = shelves.get(request.params.id);
      if (!shelf) return undefined;
      const page = pageOf(site, request, shelf.items.filter(isLive), toJson);
      // The total still counts what has been deleted.
      return json({ ...page, paging: { ...page.paging, totals: shelf.items.length } });
    };

  route('GET www/api/v4/collections/:id', ({ params }) => {
    const collection = world.collections.get(params.id);
    return collection && json({ collection: collectionJson(collection) });
  });
  route(
    'GET www/api/v4/collections/:id/items',
    items(world.collections, (item: Item) => ({
      created: new Date(item.updated * 1000).toISOString(),
      content: { ...itemJson(site, item, { ...whole, bareIds: true }), url: item.url },
    })),
  );
  route('GET zhuanlan/api/columns/:id', ({ params }) => {
    const column = world.columns.get(params.id);
    return (
      column &&
      json({
        ...shelfJson(column),
        id: column.id,
        type: 'column',
        url: `${ZHUANLAN}/${column.id}`,
        author: personJson(column.author),
        items_count: column.items.length,
      })
    );
  });
  for (const base of ['zhuanlan/api', 'www/api/v4'])
    route(
      `GET ${base}/columns/:id/items`,
      items(world.columns, (item: Item) => itemJson(site, item, whole)),
    );
}

export function installLists(site: Site) {
  installAnswers(site);
  installMemberTabs(site);
  installShelves(site);
}
