import type { OpenPage } from '../../browser/open-page.ts';
import type { Call } from '../../model/call.ts';
import type { Content } from '../../model/content.ts';
import { hasCode } from '../../model/error.ts';
import { contentKey, type ContentLink, pageUrl } from '../../model/link.ts';
import { assertArrived } from '../../site/arrival.ts';
import { contentApi } from '../../site/endpoints.ts';
import { notUnderstood } from '../../site/fields.ts';
import { PageState } from '../../site/page-state.ts';
import { isRefusal } from '../../site/refusals.ts';
import { type Body, readWork } from '../../site/works.ts';
import type { Gateway } from '../context.ts';
import { Cache } from './cache.ts';
import { fetchTwice, type Layers } from './layers.ts';

const MAX_CHARS = 8_000_000;

const stamped = (body: Body, source: Content['source']): Content => ({
  ...body,
  source,
  fetched_at: new Date().toISOString(),
});

export async function readRendered(page: OpenPage, link: ContentLink): Promise<Body> {
  // Seldom needed, and slow to load.
  const { containers, readDom } = await import('../../site/page-dom.ts');
  return readDom(link, await page.rendered(containers[link.type]), page.url);
}

/** Answers, articles, pins and questions: by API, else by their page's state, else by its DOM. */
export class Contents {
  readonly cache = new Cache<Content>(MAX_CHARS);

  constructor(
    private readonly gateway: Gateway,
    private readonly layers: Layers,
  ) {}

  cached(link: ContentLink): Content | undefined {
    return this.cache.get(contentKey(link));
  }

  /** For bodies that come along with a request. Take it before the request. */
  keeper(): (bodies: Body[], source: Content['source']) => void {
    const keep = this.cache.keeper();
    return (bodies, source) => {
      for (const body of bodies) {
        const link = { type: body.content_type, id: body.id };
        const known = this.cached(link);
        // A list's copy has fewer fields, so it replaces only one that is outdated or cut short.
        if (known?.updated_at !== body.updated_at || known.truncated)
          keep(contentKey(link), stamped(body, source));
      }
    };
  }

  read(link: ContentLink, fresh: boolean, call: Call): Promise<Content> {
    return this.cache.read(contentKey(link), fresh, call, (shared) => {
      const api = { name: 'api', read: () => this.fromApi(link, shared) };
      const page = { name: 'page', read: () => this.fromPage(link, shared) };
      // Where the API would need a page opened first, the item's own page is the one request.
      const isApiFirst = link.type !== 'question' && this.gateway.canFetch(contentApi(link));
      return this.layers.first(
        link.type,
        isApiFirst ? this.layers.byRecord(link.type, [api, page]) : [page, api],
      );
    });
  }

  private async fromApi(link: ContentLink, call: Call): Promise<Content> {
    const url = contentApi(link);
    if (link.type !== 'question')
      return stamped(readWork(link, await fetchTwice(this.gateway, url, call, pageUrl(link))), 'api');
    try {
      return stamped(readWork(link, await this.gateway.api(url, call)), 'api');
    } catch (error) {
      // This endpoint is known to want a signature. The news is that the page could not be read.
      throw isRefusal(error, 'signature') ? notUnderstood('The API is closed to us.') : error;
    }
  }

  private fromPage(link: ContentLink, call: Call): Promise<Content> {
    const keep = this.keeper();
    return this.gateway.page(pageUrl(link), call, async (page) => {
      assertArrived(page, link);
      try {
        const state = new PageState(page.source);
        const body = state.work(link);
        keep(state.wholeBodies(), 'initial_data');
        return stamped(body, 'initial_data');
      } catch (error) {
        if (!hasCode(error, 'PARSE_ERROR')) throw error;
        return stamped(await readRendered(page, link), 'dom');
      }
    });
  }
}
