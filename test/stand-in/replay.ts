import { isSafeNumber, parse, stringify } from 'lossless-json';
import { hasCaptures, readCapture } from '../support/captures.ts';
import { html, json, jsonText, redirect, type Reply, WWW, ZHUANLAN } from './http.ts';
import { camelCase, stateScript } from './pages/layout.ts';
import { refuse } from './refusals.ts';
import type { Site } from './site.ts';

export interface Replay {
  file: string;
  kind:
    | 'answer'
    | 'article'
    | 'pin'
    | 'question'
    | 'member'
    | 'collection'
    | 'comments'
    | 'replies'
    | 'list'
    | 'home';
  /** The link that a user would give; for a feed its name, for a search its query, for replies the comment's id. */
  source: string;
  /** Where it is served: host and path, and for a later page the query that it needs. */
  addresses: string[];
  /** Its address also serves invented content, so it is served only after `standIn.replay(file)`. */
  onRequest?: boolean;
}

const V4 = 'www/api/v4';
const parseCapture = (file: string) =>
  parse(readCapture(file), undefined, (digits) =>
    /^\d+$/.test(digits) && !isSafeNumber(digits) ? BigInt(digits) : Number(digits),
  );
const addressOf = (url: string) => url.replace(/^https:\/\/(\w+)\.zhihu\.com/, '$1');

function itemReplay(file: string, kind: 'answer' | 'article' | 'pin' | 'question'): Replay {
  const { id, question } = parseCapture(file);
  const source = {
    answer: `${WWW}/question/${question?.id}/answer/${id}`,
    article: `${ZHUANLAN}/p/${id}`,
    pin: `${WWW}/pin/${id}`,
    question: `${WWW}/question/${id}`,
  }[kind];
  const alsoAt = kind === 'article' ? [`zhuanlan/api/articles/${id}`] : [];
  return { file, kind, source, addresses: [`${V4}/${kind}s/${id}`, ...alsoAt] };
}

function buildIndex(): Replay[] {
  const items = (kind, names: string) =>
    names.split(' ').map((name) => itemReplay(`${kind}/${name}.json`, kind));
  const at = (file: string, kind, source: string, ...addresses: string[]): Replay => ({
    file,
    kind,
    source,
    addresses: addresses.length ? addresses : [addressOf(source)],
  });
  const shared = (file: string, source: string, address: string) => ({
    ...at(`${file}.json`, 'list', source, address),
    onRequest: true,
  });
  const member = (file: string, token: string) =>
    at(`member/${file}.json`, 'member', `${WWW}/people/${token}`, `${V4}/members/${token}`);
  const tab = (file: string, token: string, name: string, endpoint = name) =>
    at(`member/${file}.json`, 'list', `${WWW}/people/${token}/${name}`, `${V4}/members/${token}/${endpoint}`);
  const comments = (file: string, source: string, address: string) =>
    at(`comments/${file}.json`, 'comments', source, `${V4}/${address}`);
  const pagedComments = 'comment_v5/answers/2543422324/root_comment';

  return [
    ...items(
      'answer',
      '2026-editable-content 2026-new-id-segments 2026-old-id code-python empty-content file-card goods-card tables-code-formulas video',
    ),
    ...items('article', '2024-numeric-id 2026-api-v4'),
    ...items('pin', '2024-text 2024-title-image 2025-video 2026-feed-target'),
    ...items('question', '2026-detail'),
    at('article/display-formulas.json', 'article', `${ZHUANLAN}/p/2061023443156522584`),
    at('article/gifs-tables-references.json', 'article', `${ZHUANLAN}/p/556020884`),
    at('page-answer/2024-initial-data.json', 'answer', `${WWW}/question/640511134/answer/3372966744`),
    at('page-answer/2026-answer.html', 'answer', `${WWW}/question/35977425/answer/1957384674738435667`),
    at('page-article/2025-heavy-math.html', 'article', `${ZHUANLAN}/p/22925478480`),
    at('page-article/2025-server-html.html', 'article', `${ZHUANLAN}/p/52090691`),
    at('page-article/2026-formulas-table.html', 'article', `${ZHUANLAN}/p/1941550112007497149`),
    at('page-article/2026-video-linkcard.html', 'article', `${ZHUANLAN}/p/110711135`),
    at('page-question/2026-five-answers.html', 'question', `${WWW}/question/372814191`),
    at('page-question/2026-gifs.html', 'question', `${WWW}/question/475651694`),
    at('page-question/2026-initial-data.json', 'question', `${WWW}/question/292527529`),
    at('page-question/2026-no-answers.html', 'question', `${WWW}/question/540087629`),
    at('page-home/2026-redirected-from-question.html', 'home', `${WWW}/question/402880381`, 'www/?captured'),
    at(
      'page-profile/2024-pins.html',
      'member',
      `${WWW}/people/canglimo`,
      'www/people/canglimo',
      'www/people/canglimo/pins',
    ),
    member('2026-card', 'ren-huan-xiang'),
    member('2026-full-profile', 'zhi-hu-zhe-ye-31-10-54'),
    {
      ...at(
        'member/2026-me.json',
        'member',
        `${WWW}/people/test-user`,
        `${V4}/me`,
        `${V4}/members/test-user`,
      ),
      onRequest: true,
    },
    at('collection/2019-info.json', 'collection', `${WWW}/collection/26489045`, `${V4}/collections/26489045`),
    comments(
      '2026-root-answer',
      `${WWW}/answer/2047878874239963146`,
      'comment_v5/answers/2047878874239963146/root_comment',
    ),
    comments('2026-root-article', `${ZHUANLAN}/p/584852445`, 'comment_v5/articles/584852445/root_comment'),
    comments('2026-root-question', `${WWW}/question/67423622`, 'comment_v5/questions/67423622/root_comment'),
    comments('2026-root-first-page', `${WWW}/answer/2543422324`, pagedComments),
    comments('2026-root-last-page', `${WWW}/answer/2543422324`, `${pagedComments}?offset=5_11459633608_0`),
    comments(
      '2025-legacy-root',
      `${WWW}/answer/1900697650220741371`,
      'answers/1900697650220741371/root_comments',
    ),
    at(
      'comments/2025-child.json',
      'replies',
      '11166044706',
      `${V4}/comment_v5/comment/11166044706/child_comment`,
    ),
    tab('2017-followees', 'minmin.gong', 'following', 'followees'),
    tab('2024-answers', 'canglimo', 'answers'),
    tab('2024-articles', 'canglimo', 'posts', 'articles'),
    tab('2024-pins', 'canglimo', 'pins'),
    at('question/2026-feeds.json', 'list', `${WWW}/question/372814191`, `${V4}/questions/372814191/feeds`),
    shared('hot/2025-hot-list-card-shape', 'hot', 'www/api/v3/feed/topstory/hot-lists/total'),
    shared('hot/2026-hot-list-bare-big-ids', 'hot', 'www/api/v3/feed/topstory/hot-lists/total'),
    shared('feed/2021-recommend-ad-zvideo', 'recommended', 'www/api/v3/feed/topstory/recommend'),
    shared('feed/2026-recommend', 'recommended', 'www/api/v3/feed/topstory/recommend'),
    shared('feed/2026-moments-items', 'following', 'www/api/v3/moments'),
    shared('search/2023-general-full-page', '赵丽颖', `${V4}/search_v3`),
    shared('search/2026-general', '法律', `${V4}/search_v3`),
    shared('search/2026-people', '知乎', `${V4}/search_v3`),
  ];
}

let index: Replay[] | undefined;

/** The captures that the stand-in serves. Empty where they are absent. */
export const replays = () => (index ??= hasCaptures ? buildIndex() : []);

const statePage = (state: string) =>
  html(`<!doctype html><meta charset="utf-8"><div id="root"></div>${stateScript(state)}`);
const idOf = ({ source }: Replay) => source.split('/').at(-1);
const entityPage = (replay: Replay, entity: string) =>
  statePage(`{"initialState":{"entities":{"${replay.kind}s":{"${idOf(replay)}":${entity}}}}}`);

function replyOf(replay: Replay, isCall: boolean): Reply {
  const text = readCapture(replay.file);
  if (replay.file.endsWith('.html')) return html(text);
  if (isCall)
    return jsonText(text.trimStart().startsWith('[') ? `{"data":${text},"paging":{"is_end":true}}` : text);
  return replay.file.startsWith('page-') ? statePage(text) : entityPage(replay, text);
}

/** Serves one capture, until the returned function is called. */
export function serveReplay({ route }: Site, replay: Replay) {
  let isServed = true;
  const serve = (address: string, reply: (query: URLSearchParams) => Reply | undefined) =>
    route(`GET ${address}`, ({ query }) => (isServed ? reply(query) : undefined));

  for (const address of replay.addresses) {
    const [path, needed] = address.split('?');
    serve(path, (query) => {
      if (needed && ![...new URLSearchParams(needed)].every(([name, value]) => query.get(name) === value))
        return undefined;
      // A capture is one page of its list. What follows it is unknown.
      const isLater = ['offset', 'cursor', 'after_id'].some(
        (name) => !['', '0'].includes(query.get(name) ?? ''),
      );
      return isLater && !needed
        ? json({ data: [], paging: { is_end: true } })
        : replyOf(replay, path.includes('/api/'));
    });
  }

  const page = addressOf(replay.source);
  const isItem = ['answer', 'article', 'pin', 'question'].includes(replay.kind);
  if (replay.kind === 'home') serve(page, () => redirect(`${WWW}/?captured`));
  if (replay.kind === 'answer') serve(`www/answer/${idOf(replay)}`, () => redirect(replay.source));
  if (isItem && replay.addresses.includes(page)) {
    // Only the page was captured. A refusal sends a reader there, where a 404 would say that it is gone.
    for (const base of [V4, 'zhuanlan/api'])
      serve(`${base}/${replay.kind}s/${idOf(replay)}`, () => refuse('signature'));
  } else if (replay.kind === 'question') {
    // This API is gated, so the page has to hold the question.
    serve(page, () => entityPage(replay, stringify(camelCase(parseCapture(replay.file))) ?? ''));
  } else if (isItem) {
    // An empty page gives a cold browser somewhere to ask the API from.
    serve(page, () => statePage('{"initialState":{"entities":{}}}'));
  }
  return () => void (isServed = false);
}

export function installReplay(site: Site) {
  for (const replay of replays()) if (!replay.onRequest) serveReplay(site, replay);
}
