import type { Call } from '../../model/call.ts';
import type { Comment } from '../../model/comment.ts';
import type { Item } from '../../model/content.ts';
import { contentKey, pageUrl } from '../../model/link.ts';
import type { User } from '../../model/member.ts';
import { assertArrived } from '../../site/arrival.ts';
import { listInfoApi, memberApi } from '../../site/endpoints.ts';
import { notUnderstood, understand } from '../../site/fields.ts';
import { listInfo } from '../../site/items.ts';
import { parseMemberToken } from '../../site/links.ts';
import { followeeList, searchList } from '../../site/lists.ts';
import { readMember } from '../../site/members.ts';
import { PageState } from '../../site/page-state.ts';
import type { Handlers } from '../api/method.ts';
import type { readingMethods } from '../api/reading.ts';
import type { ServiceContext } from '../context.ts';
import { Cache } from './cache.ts';
import { Comments } from './comments.ts';
import { Contents } from './contents.ts';
import { readCursor } from './cursor.ts';
import { fetchTwice, Layers } from './layers.ts';
import { Lists } from './lists.ts';
import { probeLayers } from './probe.ts';
import { listAt, namedList, searchWords } from './sources.ts';

const SMALL_CACHE_CHARS = 200_000;

export function createReading(context: ServiceContext): Handlers<typeof readingMethods> {
  const { gateway } = context;
  const layers = new Layers(context.log);
  const contents = new Contents(gateway, layers);
  const items = new Lists<Item>(gateway, layers, contents);
  const users = new Lists<User>(gateway, layers, contents);
  const threads = new Lists<Comment>(gateway, layers, contents);
  const comments = new Comments(threads, contents);
  const members = new Cache<User>(SMALL_CACHE_CHARS);
  const listNames = new Cache<{ title: string; description: string | null }>(SMALL_CACHE_CHARS);

  context.onAccountChange(() => {
    for (const cache of [contents.cache, items.cache, users.cache, threads.cache, members, listNames])
      cache.drop();
    layers.reset();
  });

  function loadMember(token: string, call: Call): Promise<User> {
    const url = memberApi(token);
    const api = { name: 'api', read: async () => readMember(token, await fetchTwice(gateway, url, call)) };
    const page = {
      name: 'page',
      read: () =>
        gateway.page(pageUrl({ type: 'member', token }), call, (profile) => {
          assertArrived(profile);
          return Promise.resolve(readMember(token, new PageState(profile.source).member(token)));
        }),
    };
    return layers.first(
      'member',
      gateway.canFetch(url) ? layers.byRecord('member', [api, page]) : [page, api],
    );
  }

  async function myToken(call: Call): Promise<string> {
    const me = await context.me(call);
    const token = me.url_token ?? me.id;
    if (!token) throw notUnderstood('Zhihu did not say who is signed in.');
    return token;
  }

  return {
    content: ({ link, fresh }, call) => contents.read(link, fresh, call),
    cachedContent: ({ link }) => Promise.resolve(contents.cached(link) ?? null),
    forget({ link }) {
      contents.cache.drop((key) => key === contentKey(link));
      // Any list may show the item's old excerpt, or lack it.
      items.cache.drop();
      return Promise.resolve(null);
    },
    comments: ({ link, order, ...paging }, call) => comments.roots(link, order, paging, call),
    replies: ({ comment_id, ...paging }, call) => comments.replies(comment_id, paging, call),
    async member({ url_token, fresh }, call) {
      const token = parseMemberToken(url_token);
      return members.read(token, fresh, call, (shared) => loadMember(token, shared));
    },
    async followees({ url_token, ...paging }, call) {
      // Finding out who I am can cost a request, which a bad cursor should not.
      readCursor(paging.cursor);
      const token = url_token === undefined ? await myToken(call) : parseMemberToken(url_token);
      return { ...(await users.page(followeeList(token), paging, call)), url_token: token };
    },
    items: async ({ source, order, ...paging }, call) => items.page(listAt(source, order), paging, call),
    async listInfo({ source, fresh }, call) {
      const url = listInfoApi(namedList(source));
      return listNames.read(url, fresh, call, async (shared) =>
        understand(listInfo, await fetchTwice(gateway, url, shared)),
      );
    },
    search: async (input, call) => items.page(searchList(searchWords(input.query), input), input, call),
    probeLayers: ({ link }, call) => probeLayers(gateway, link, call),
  };
}
