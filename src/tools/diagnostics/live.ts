import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from '../../model/call.ts';
import type { Item } from '../../model/content.ts';
import { hasCode } from '../../model/error.ts';
import { type ContentLink, type ContentType, contentTypeSchema, pageUrl } from '../../model/link.ts';
import type { Page } from '../../model/page.ts';
import type { Service } from '../../service/api/index.ts';
import type { Report } from './report.ts';

const DELETED_PIN: ContentLink = { type: 'pin', id: '2060006380807968738' };

/** Null in every row, though Zhihu should give it. */
const missingIn = <Row>(rows: Row[], fields: (keyof Row & string)[]) =>
  fields.filter((field) => rows.length > 0 && rows.every((row) => row[field] === null));

const listMissing = (fields: string[]) => (fields.length > 0 ? `; missing ${fields.join(', ')}` : '');

/** One paced read of each kind. The items come from Zhihu's own lists, since any fixed one may be deleted. */
export class LiveCheck {
  private readonly seen: Item[] = [];
  private stopped = false;

  constructor(
    private readonly zhihu: Service,
    private readonly report: Report,
    private readonly call: Call,
  ) {}

  async run(): Promise<void> {
    const { zhihu, call } = this;
    for (const source of ['hot', 'following', 'recommended']) await this.items(`${source} feed`, source);
    const found = await this.list('search', ['title', 'author'], () =>
      zhihu.search({ query: '数学', kind: 'article', fresh: true }, call),
    );
    this.seen.push(...found);
    const question = this.sample('question');
    if (question) await this.items("a question's answers", pageUrl(question));
    const followees = await this.list(
      'followees',
      ['name', 'follower_count'],
      (cursor?: string) => zhihu.followees({ cursor, fresh: true }, call),
      { paged: true },
    );
    const token = [...followees, ...this.seen.map(({ author }) => author)].find(
      (member) => member?.url_token,
    )?.url_token;
    if (token) await this.items("a member's pins", pageUrl({ type: 'member', token, tab: 'pins' }), []);
    for (const type of contentTypeSchema.options) await this.layers(type);
    await this.comments();
    await this.deleted();
  }

  private sample(type: ContentType): ContentLink | undefined {
    const items = this.seen.filter(({ content_type }) => content_type === type);
    const [item] = items.sort((one, other) => (other.comment_count ?? 0) - (one.comment_count ?? 0));
    return item && { type, id: item.id };
  }

  /** Waits out our own limit. Once Zhihu objects, it sends nothing more. */
  private async attempt<Result>(subject: string, read: () => Promise<Result>): Promise<Result | undefined> {
    if (this.stopped) return undefined;
    try {
      return await read().catch(async (error: unknown) => {
        if (!hasCode(error, 'RATE_LIMITED') || (await this.zhihu.status({})).hold) throw error;
        await sleep(error.details.retry_after_ms, undefined, { signal: this.call.signal });
        return read();
      });
    } catch (error) {
      this.report.failed(subject, error);
      const { hold, login } = await this.zhihu.status({});
      this.stopped = hold !== null || login === 'signed_out' || this.call.signal?.aborted === true;
      return undefined;
    }
  }

  private async items(subject: string, source: string, fields: (keyof Item)[] = ['title']): Promise<void> {
    this.seen.push(
      ...(await this.list(subject, fields, () => this.zhihu.items({ source, fresh: true }, this.call))),
    );
  }

  private async list<Row extends { id: string | null }>(
    subject: string,
    fields: (keyof NoInfer<Row> & string)[],
    read: (cursor?: string) => Promise<Page<Row>>,
    { paged = false } = {},
  ): Promise<Row[]> {
    const first = await this.attempt(subject, () => read());
    if (!first) return [];
    const missing = missingIn(first.rows, fields);
    const notice = first.notice ? `; ${first.notice.en}` : '';
    this.report.line(
      missing.length ? 'note' : 'ok',
      subject,
      `${first.rows.length} rows${listMissing(missing)}${notice}`,
    );
    const cursor = paged && first.next_cursor;
    const second = cursor && (await this.attempt(`${subject}, page 2`, () => read(cursor)));
    if (second) {
      const repeats = second.rows.filter(({ id }) => first.rows.some((row) => row.id === id)).length;
      this.report.line(
        repeats ? 'FAIL' : 'ok',
        `${subject}, page 2`,
        `${second.rows.length} rows, ${repeats} repeated`,
      );
    }
    return first.rows;
  }

  private async layers(type: ContentType): Promise<void> {
    const link = this.sample(type);
    if (!link && !this.stopped) this.report.line('note', type, 'not tried: the lists held none');
    const layers = link && (await this.attempt(type, () => this.zhihu.probeLayers({ link }, this.call)));
    if (!layers) return;
    const readable = layers.some(({ outcome }) => outcome === 'ok');
    for (const { layer, outcome, missing } of layers) {
      const verdict = outcome === 'ok' ? 'ok' : readable ? 'note' : 'FAIL';
      this.report.line(
        verdict,
        `${type} by ${layer}`,
        (outcome === 'ok' ? 'read' : outcome) + listMissing(missing),
      );
    }
  }

  private async comments(): Promise<void> {
    const { zhihu, call } = this;
    const link = this.sample('answer');
    if (!link) return;
    const roots = await this.list(
      'comments',
      ['author', 'created_at', 'like_count', 'reply_count'],
      (cursor?: string) => zhihu.comments({ link, cursor, fresh: true }, call),
      { paged: true },
    );
    const thread = roots.find(({ reply_count, replies }) => (reply_count ?? 0) > replies.length);
    if (!thread) return;
    await this.list('replies', ['author', 'created_at'], () =>
      zhihu.replies({ comment_id: thread.id, fresh: true }, call),
    );
  }

  private async deleted(): Promise<void> {
    const subject = 'a deleted pin';
    const isGone = await this.attempt(subject, () =>
      this.zhihu.content({ link: DELETED_PIN, fresh: true }, this.call).then(
        () => false,
        (error: unknown) => {
          if (hasCode(error, 'NOT_FOUND')) return true;
          throw error;
        },
      ),
    );
    if (isGone !== undefined)
      this.report.line(isGone ? 'ok' : 'FAIL', subject, isGone ? 'NOT_FOUND' : 'gave content');
  }
}
