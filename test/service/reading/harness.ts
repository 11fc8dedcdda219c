import assert from 'node:assert/strict';
import { connect } from '../../../src/owner/connect.ts';
import { parseContentLink } from '../../../src/site/links.ts';
import { readSettings } from '../../../src/store/settings.ts';
import { startSite } from '../../support/site.ts';

export const linkOf = (item) => parseContentLink(item.url);
export const idsOf = (rows) => rows.map(({ id }) => id);

/** One stand-in and one owner for a suite. */
export function useReading() {
  let site;
  const reading = {
    zhihu: undefined,
    standIn: undefined,
    /** A new owner: no browser, no cache and no memory of layers. */
    async restart() {
      await reading.zhihu?.close();
      reading.zhihu = connect(readSettings(site.env));
    },
    /** Leaves a page open, so that the next read can be one fetch. */
    async warm() {
      await reading.zhihu.content({ link: linkOf(site.standIn.world.addQuestion()) });
      site.standIn.clearLog();
    },
    /** Checks the kinds of the requests since the last check. */
    sent(...kinds) {
      const paced = site.standIn.paced();
      assert.deepEqual(
        paced.map(({ kind }) => kind),
        kinds,
        paced.map(({ url }) => url).join('\n'),
      );
      site.standIn.clearLog();
    },
    /** Every row of a list. */
    async all(method, input) {
      const rows = [];
      for (let cursor; cursor !== null;) {
        const page = await reading.zhihu[method]({ ...input, cursor });
        assert.ok(page.rows.length <= (input.limit ?? 20));
        rows.push(...page.rows);
        cursor = page.next_cursor;
      }
      return rows;
    },
  };
  before(async () => {
    site = await startSite();
    reading.standIn = site.standIn;
    await reading.restart();
  });
  beforeEach(() => site.standIn.reset());
  after(async () => {
    await reading.zhihu?.close();
    await site?.close();
  });
  return reading;
}
