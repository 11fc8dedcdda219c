import type { Call } from '../../model/call.ts';
import { toFailure } from '../../model/error.ts';
import { type ContentLink, pageUrl } from '../../model/link.ts';
import { assertArrived } from '../../site/arrival.ts';
import { contentApi } from '../../site/endpoints.ts';
import { PageState } from '../../site/page-state.ts';
import { Refusal } from '../../site/refusals.ts';
import { type Body, readWork } from '../../site/works.ts';
import type { Gateway } from '../context.ts';
import { readRendered } from './contents.ts';
import { isLayerFault } from './layers.ts';

const everywhere = ['author', 'published_at', 'updated_at', 'vote_count', 'comment_count'] as const;
const expected = {
  answer: ['html', 'title', 'question', ...everywhere],
  article: ['html', 'title', ...everywhere],
  pin: ['html', ...everywhere],
  question: ['title', 'answer_count', ...everywhere],
} as const;

/** Reads one item through each layer, in two requests. What would stop any read is thrown. */
export async function probeLayers(gateway: Gateway, link: ContentLink, call: Call) {
  async function probe(layer: string, read: () => Body | Promise<Body>) {
    try {
      const body = await read();
      return {
        layer,
        outcome: 'ok',
        missing: expected[link.type].filter((field) => (body[field] ?? '') === ''),
      };
    } catch (error) {
      if (!isLayerFault(error)) throw error;
      const outcome = error instanceof Refusal ? 'signature refused' : toFailure(error).message;
      return { layer, outcome, missing: [] };
    }
  }

  // The page comes first, so that the API has somewhere to be called from.
  const onPage = await gateway.page(pageUrl(link), call, async (page) => {
    assertArrived(page, link);
    return [
      await probe('initial_data', () => new PageState(page.source).work(link)),
      await probe('dom', () => readRendered(page, link)),
    ];
  });
  return [
    await probe('api', async () => readWork(link, await gateway.api(contentApi(link), call))),
    ...onPage,
  ];
}
