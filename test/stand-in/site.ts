import { addSamples } from './content/samples.ts';
import { type Answer, createWorld, type Question } from './content/world.ts';
import type { Match } from './faults.ts';
import { createRouter, type Request } from './http.ts';
import { createLogin } from './login.ts';

export const defaultSwitches = () => ({
  /** Unsigned calls that match get 10003. */
  gated: [/\/api\/v4\/(articles|questions|topics)\/\d+(\?|$)/] as Match[],
  refuseHeadless: false,
  /** Everything gets 40352 until someone clicks the button on the verification page. */
  humanCheck: false,
  offline: false,
  replyDelayMs: 0,
  articlesFromWww: true,
  /** A guess: article pages load their own comments from www. */
  apiFromZhuanlan: true,
  hotShape: 'plain' as 'plain' | 'card',
  /** Lists ignore `limit` and send this many rows. */
  pageSize: undefined as number | undefined,
  /** Each later page repeats this many rows of the one before. */
  overlap: 0,
  /** Older replies give the ids of answers, questions and articles as bare numbers everywhere. */
  bareIds: false,
  /** A picture asked for with a foreign Referer gets 403. */
  checkReferer: true,
});

/** Gives markup for the end of a question or answer page's body. */
export type PageExtension = (page: { request: Request; question: Question; answer?: Answer }) => string;

export function createSite() {
  const world = createWorld();
  const samples = addSamples(world);
  return {
    ...createRouter(),
    world,
    samples,
    /** The member that a login signs in. */
    me: samples.me,
    login: createLogin(),
    switches: defaultSwitches(),
    pageExtensions: [] as PageExtension[],
  };
}

export type Site = ReturnType<typeof createSite>;
