import type { Member } from '../content/world.ts';
import { type Handler, json, type Reply, type Request } from '../http.ts';
import { refuse } from '../refusals.ts';
import type { Site } from '../site.ts';
import { included, itemJson, memberJson, whole } from './shapes.ts';

/** A handler for a route with a `:token`. */
export const withMember =
  ({ world }: Site, answer: (member: Member, request: Request) => Reply): Handler =>
  (request) => {
    const member = world.findMember(decodeURIComponent(request.params.token));
    if (member?.banned) return refuse('banned');
    return member && answer(member, request);
  };

export function installContent(site: Site) {
  const { route, world } = site;
  const single =
    (kind: string, viewOf: typeof included): Handler =>
    (request) => {
      const item = world.find(kind, request.params.id);
      return item && json(itemJson(site, item, viewOf(request)));
    };

  route('GET www/api/v4/answers/:id', single('answers', included));
  route('GET www/api/v4/questions/:id', single('questions', included));
  route(
    'GET www/api/v4/articles/:id',
    single('articles', () => whole),
  );
  route(
    'GET zhuanlan/api/articles/:id',
    single('articles', () => whole),
  );
  route(
    'GET www/api/v4/pins/:id',
    single('pins', () => whole),
  );
  route('GET www/api/v4/me', () => json({ ...memberJson(site, site.me, whole), uid: '1000000000000000001' }));
  route(
    'GET www/api/v4/members/:token',
    withMember(site, (member, request) => json(memberJson(site, member, included(request)))),
  );
}
