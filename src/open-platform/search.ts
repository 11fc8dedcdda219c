import { addAbortListener } from 'node:events';
import { LRUCache } from 'lru-cache';
import { cancelled, ZhihuError } from '../model/error.ts';
import { oneLine } from '../model/text.ts';
import type { Access } from './access.ts';
import { type Hits, hitsSchema } from './hits.ts';
import { getData, rateOrQuota } from './rest.ts';

export type SearchScope = 'official' | 'web';

interface Options {
  /** Bypasses the cache. */
  fresh?: boolean;
  signal?: AbortSignal;
}

/** Neither search pages, so each asks for the most that it gives. */
const searches = {
  official: { api: 'zhihu_search', count: 10 },
  web: { api: 'global_search', count: 20 },
};

const cache = new LRUCache<string, Promise<Hits>>({ max: 100, ttl: 30 * 60_000 });

const fetchHits = (access: Access, api: string, parameters: string, signal?: AbortSignal) =>
  getData(access, `content/${api}?${parameters}`, hitsSchema, signal).catch((error) =>
    rateOrQuota(error, access, api, signal),
  );

/** A request that has been sent is paid for, so it runs on and fills the cache even if its caller leaves. */
function cachedHits(
  access: Access,
  api: string,
  parameters: string,
  { fresh, signal }: Options,
): Promise<Hits> {
  if (signal?.aborted) return Promise.reject(cancelled());
  const key = JSON.stringify([access.openBaseUrl, access.secret, api, parameters]);
  const known = fresh ? undefined : cache.get(key);
  const hits = known ?? fetchHits(access, api, parameters);
  if (!known) {
    cache.set(key, hits);
    hits.catch(() => cache.peek(key) === hits && cache.delete(key));
  }
  return new Promise((resolve, reject) => {
    const listening = signal && addAbortListener(signal, () => reject(cancelled()));
    void hits.then(resolve, reject).finally(() => listening?.[Symbol.dispose]());
  });
}

export async function search(access: Access, scope: SearchScope, query: string, options: Options = {}) {
  const Query = oneLine(query);
  if (!Query) throw new ZhihuError('INVALID_PARAM', 'The query is empty.');
  const { api, count } = searches[scope];
  return cachedHits(access, api, new URLSearchParams({ Query, Count: String(count) }).toString(), options);
}

export const hotList = (access: Access, options: Options = {}) =>
  cachedHits(access, 'hot_list', 'Limit=30', options);

/** The smallest search that shows whether a secret works. */
export async function probe(access: Access, signal?: AbortSignal): Promise<void> {
  const parameters = new URLSearchParams({ Query: '知乎', Count: '1' });
  await fetchHits(access, searches.official.api, parameters.toString(), signal);
}
