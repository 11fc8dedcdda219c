import * as z from 'zod';
import type { ContentLink } from '../model/link.ts';
import { notUnderstood, understand } from './fields.ts';
import { parseJson } from './json.ts';
import { stateTextOf } from './page-facts.ts';
import { type Body, bodyOf, readWork, works } from './works.ts';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const at = (value: unknown, ...path: string[]) =>
  path.reduce((found, key) => (isRecord(found) && Object.hasOwn(found, key) ? found[key] : undefined), value);

/** The state is the API's objects in camelCase, so one set of schemas serves both. */
function snakeCase(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(snakeCase);
  if (!isRecord(value)) return value;
  const rename = (key: string) => key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [rename(key), snakeCase(field)]));
}

const answerOrder = z.object({
  ids: z.array(z.object({ target: z.coerce.string() })),
  isDrained: z.boolean(),
});

/** A page's js-initialData. */
export class PageState {
  private readonly state: unknown;

  constructor(source: string) {
    try {
      this.state = at(parseJson(stateTextOf(source)), 'initialState');
    } catch {
      throw notUnderstood('The page holds no readable state.');
    }
  }

  /** Throws PARSE_ERROR where the page lacks this very item. */
  work(link: ContentLink): Body {
    const entity = this.entity(`${link.type}s`, link.id);
    if (!entity) throw notUnderstood("The page's state does not hold the item.");
    return readWork(link, entity);
  }

  /** The whole answers and the questions that came along, which can then open with no request. */
  wholeBodies(): Body[] {
    return (['answer', 'question'] as const).flatMap((type) =>
      this.keysOf(`${type}s`).flatMap((id) => {
        const work = works[type].safeParse(this.entity(`${type}s`, id)).data;
        // Only a question in full has its counts; one that is merely mentioned has an empty description.
        const isWhole = work?.id === id && (type === 'answer' ? work.isWhole : work.answer_count !== null);
        return (isWhole && bodyOf(work)) || [];
      }),
    );
  }

  member(token: string): unknown {
    const key = this.keysOf('users').find((name) => name.toLowerCase() === token.toLowerCase());
    const users = this.keysOf('users').map((name) => this.entity('users', name));
    return key ? this.entity('users', key) : users.find((user) => at(user, 'id') === token);
  }

  /** A question's first answers, shaped as the API's list. */
  answersOf(questionId: string): unknown {
    const { ids, isDrained } = understand(answerOrder, at(this.state, 'question', 'answers', questionId));
    return { data: ids.map(({ target }) => this.entity('answers', target)), paging: { is_end: isDrained } };
  }

  /** The works on a member's tab, newest first, shaped as the API's list. */
  worksOf(token: string, kind: string): unknown {
    const member = at(this.member(token), 'id');
    const createdAt = (work: unknown) => Number(at(work, 'created_time') ?? at(work, 'created'));
    const data = this.keysOf(kind)
      .map((id) => this.entity(kind, id))
      .filter((work) => member !== undefined && at(work, 'author', 'id') === member)
      .sort((one, other) => createdAt(other) - createdAt(one));
    if (data.length === 0) throw notUnderstood("The page's state holds none of the member's works.");
    return { data, paging: { is_end: false } };
  }

  /** Shaped as the API's list. */
  hotList(): unknown {
    return { data: snakeCase(at(this.state, 'topstory', 'hotList')) };
  }

  private keysOf(kind: string): string[] {
    const entities = at(this.state, 'entities', kind);
    return isRecord(entities) ? Object.keys(entities) : [];
  }

  entity(kind: string, key: string): unknown {
    const entity = snakeCase(at(this.state, 'entities', kind, key));
    if (!isRecord(entity)) return undefined;
    // A pin names its author by a key.
    for (const pin of [entity, entity.origin_pin]) {
      if (isRecord(pin) && typeof pin.author === 'string')
        pin.author = snakeCase(at(this.state, 'entities', 'users', pin.author));
    }
    return entity;
  }
}
