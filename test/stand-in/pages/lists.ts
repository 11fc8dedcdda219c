import { withMember } from '../api/content.ts';
import { feedJson, hotJson } from '../api/feeds.ts';
import { memberJson, whole } from '../api/shapes.ts';
import { byTime, isLive, type Item, type Shelf, titleOf } from '../content/world.ts';
import { escapeHtml, type Handler, redirect, WWW } from '../http.ts';
import type { Site } from '../site.ts';
import { viewFor } from './content.ts';
import { entitiesOf } from './items.ts';
import { camelCase, page } from './layout.ts';

const tabs = { answers: 'answers', posts: 'articles', pins: 'pins' };

const rows = (className: string, items: Item[]) =>
  items
    .map(
      (item) =>
        `<div class="${className}"><h2 class="ContentItem-title"><a href="${item.url}">${escapeHtml(titleOf(item) || '想法')}</a></h2></div>`,
    )
    .join('');

export function installListPages(site: Site) {
  const { route, world } = site;

  const home: Handler = (request) => {
    const items = world.feeds.recommended.filter(isLive).slice(0, 6);
    const data = items.map((item) => feedJson(site, item));
    return page(request, {
      title: '首页',
      spanName: 'TopstoryRecommend',
      main: rows('Card TopstoryItem', items),
      entities: entitiesOf(site, items, whole),
      state: { topstory: { recommend: { serverPayloadOrigin: { data } } } },
    });
  };
  route('GET www', home);
  route('GET www/follow', home);

  route('GET www/hot', (request) => {
    const hotList = world.feeds.hot.map((question, rank) => camelCase(hotJson(site, question, rank, 'card')));
    const sections = hotList.map(
      ({ target }) => `<section class="HotItem"><div class="HotItem-content">
<a href="${target.link.url}"><h2 class="HotItem-title">${escapeHtml(target.titleArea.text)}</h2></a>
<div class="HotItem-metrics">${target.metricsArea.text}</div></div></section>`,
    );
    return page(request, {
      title: '热榜',
      spanName: 'TopstoryHot',
      main: sections.join(''),
      state: { topstory: { hotList } },
    });
  });

  const profile = withMember(site, (member, request) => {
    const kind = tabs[request.params.tab];
    const works = kind ? byTime(world.worksOf(member, kind)).slice(0, 20) : [];
    const entities = entitiesOf(site, works, viewFor(request));
    entities.users[member.token] = camelCase(memberJson(site, member, whole));
    const header = `<h1 class="ProfileHeader-title"><span class="ProfileHeader-name">${escapeHtml(member.name)}</span>
<span class="ztext ProfileHeader-headline">${escapeHtml(member.headline)}</span></h1>`;
    return page(request, {
      title: member.name,
      spanName: 'Profile',
      main: header + rows('List-item', works),
      entities,
    });
  });
  for (const address of ['people/:token', 'people/:token/:tab', 'org/:token', 'org/:token/:tab'])
    route(`GET www/${address}`, profile);

  // Nothing is known about the state of these pages, so they hold none.
  const shelfPage =
    (shelves: Map<string, Shelf>, spanName: string): Handler =>
    (request) => {
      const shelf = shelves.get(request.params.id);
      return (
        shelf &&
        page(request, { title: shelf.title, spanName, main: rows('List-item', shelf.items.slice(0, 20)) })
      );
    };
  route('GET www/collection/:id', shelfPage(world.collections, 'Collection'));
  route('GET www/column/:id', shelfPage(world.columns, 'Column'));
  route(
    'GET zhuanlan/:id',
    ({ params }) => world.columns.get(params.id) && redirect(`${WWW}/column/${params.id}`),
  );
  route('GET zhuanlan', (request) =>
    page(request, { title: '专栏', spanName: 'ColumnHome', main: '<h1>专栏</h1>' }),
  );
}
