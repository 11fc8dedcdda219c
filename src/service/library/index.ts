import path from 'node:path';
import type { Content } from '../../model/content.ts';
import { hasCode, ZhihuError } from '../../model/error.ts';
import type { Phrase } from '../../model/language.ts';
import { contentKey } from '../../model/link.ts';
import { Entries } from '../../store/library/entries.ts';
import type { libraryMethods } from '../api/library.ts';
import type { Handlers } from '../api/method.ts';
import type { readingMethods } from '../api/reading.ts';
import type { ServiceContext } from '../context.ts';
import { Keeper } from './keeper.ts';
import { Shelves } from './shelves.ts';
import { termsOf } from './words.ts';

type Reading = Handlers<typeof readingMethods>;

type Library = Reading &
  Handlers<typeof libraryMethods> & {
    /** Finishes the writes that follow a read. The owner calls it before it leaves. */
    flush: () => Promise<void>;
  };

const switchedOff = { en: 'The library is switched off.', zh: '本地库已关闭。' };
const lastPage = { next_cursor: null, has_more: false };
const nothing = { ...lastPage, rows: [], total: 0, notice: switchedOff };

const fromLibrary = (content: Content): Content => ({ ...content, source: 'library' });

const offline = (fetchedAt: string, also?: Phrase): Phrase => ({
  en: `Zhihu cannot be reached. This copy is from ${fetchedAt.slice(0, 10)}. ${also?.en ?? ''}`.trim(),
  zh: `无法连接知乎，这是 ${fetchedAt.slice(0, 10)} 保存的副本。${also?.zh ?? ''}`,
});

const firstCommentsOnly = { en: 'Only the first comments are kept.', zh: '仅保存了靠前的评论。' };

/** Adds the library to the reading methods: what is read is kept, and stands in when there is no network. */
export function createLibrary(context: ServiceContext, reading: Reading): Library {
  const entries = new Entries(path.join(context.settings().home, 'library'));
  const keeper = new Keeper(entries, context.log);
  const shelves = new Shelves(entries);
  const isOn = () => context.settings().library;
  // Any other failure needs the user's attention, and an old copy would hide it.
  const mayStandIn = (error: unknown, fresh: boolean) => isOn() && !fresh && hasCode(error, 'NETWORK_ERROR');

  return {
    ...reading,
    flush: () => keeper.flush(),

    async content(input, call) {
      const key = contentKey(input.link);
      try {
        const content = await reading.content(input, call);
        // An export is not something that the user has read.
        if (isOn() && !call.background) keeper.keep(key, content);
        return content;
      } catch (error) {
        const copy = mayStandIn(error, input.fresh) && keeper.copyOf(key);
        if (!copy) throw error;
        if (!call.background) keeper.keep(key, copy);
        return { ...fromLibrary(copy), notice: offline(copy.fetched_at, copy.notice) };
      }
    },

    async comments(input, call) {
      if (input.cursor?.trim() || input.order !== 'score') return reading.comments(input, call);
      const key = contentKey(input.link);
      try {
        const page = await reading.comments(input, call);
        const { rows, total, has_more } = page;
        const isWorthKeeping = () =>
          rows.length >= (has_more ? (keeper.commentsOf(key)?.rows.length ?? 0) : 1);
        if (isOn() && !call.background && isWorthKeeping())
          keeper.keepComments(key, { rows, total, fetched_at: new Date().toISOString() });
        return page;
      } catch (error) {
        const copy = mayStandIn(error, input.fresh) && keeper.commentsOf(key);
        if (!copy) throw error;
        const notice = offline(copy.fetched_at, firstCommentsOnly);
        return { ...lastPage, rows: copy.rows.slice(0, input.limit), total: copy.total, notice };
      }
    },

    kept({ link }) {
      const key = contentKey(link);
      const copy = isOn() && keeper.copyOf(key);
      return Promise.resolve({
        content: copy ? fromLibrary(copy) : null,
        starred: isOn() && entries.isStarred(key),
      });
    },

    async star({ link, starred }, call) {
      if (starred && !isOn()) {
        const hint = 'Turn on the setting zhihu.library, and unset ZHIHU_MCP_LIBRARY.';
        throw new ZhihuError('INVALID_PARAM', switchedOff.en, { hint });
      }
      const key = contentKey(link);
      const copy = starred && (keeper.copyOf(key) ?? (await reading.content({ link, fresh: false }, call)));
      await keeper.flush();
      entries.star(key, starred);
      // Written at once: a star promises a copy, so a full disk must be reported.
      if (copy && !entries.read(key)) await keeper.write(key, copy);
      return null;
    },

    async libraryItems({ shelf, ...paging }) {
      await keeper.flush();
      return isOn() ? shelves.list(shelf, paging) : nothing;
    },

    async searchLibrary({ query, ...paging }) {
      const terms = termsOf(query);
      await keeper.flush();
      return isOn() ? shelves.search(terms, paging) : nothing;
    },

    async clearLibrary({ keep_starred }) {
      await keeper.flush();
      entries.clear(keep_starred);
      return null;
    },

    picture: ({ url }, call) => context.gateway.picture(url, call),
  };
}
