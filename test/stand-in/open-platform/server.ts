import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { chatError, chatRefusal, replyToChat } from './chat.ts';
import { answer, searchItem, siteRows, webRows } from './content.ts';

export const DEMO_SECRET = 'demo-0f3a9c1e7b5d42868a6c4e2f1d3b5a79';

const CHAT = '/v1/chat/completions';
const QUOTA = '/api/v1/quota';
const allowances = {
  '/api/v1/content/zhihu_search': ['zhihu_search', '知乎搜索', 5000],
  '/api/v1/content/global_search': ['global_search', '全网搜索', 5000],
  '/api/v1/content/hot_list': ['hot_list', '知乎热榜', 100],
  [CHAT]: ['zhida_openai', '知乎直答', 100],
};

const envelope = (Code, Message, Data = null) => ({ Code, Message, Data });

function json(response, body, status = 200) {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

function dataFor(path, query, { rows, remaining }) {
  const count = (name, most, otherwise) => Math.min(most, Math.max(0, Number(query[name]) || 0) || otherwise);
  const hits = (all, most, suffix) => ({
    HasMore: false,
    Items: all.slice(0, count('Count', most, 10)).map((row, index) => searchItem(row, index, suffix)),
  });
  if (path.endsWith('zhihu_search')) return hits(rows, 10, ' - 知乎');
  if (path.endsWith('global_search')) return hits(webRows, 20, '');
  if (path.endsWith('hot_list')) {
    const Items = rows.slice(0, count('Limit', 30, 30)).map(({ Title, Url, ContentText }) => {
      return { Title, Url: Url.replace(/\/answer\/.*/, ''), ThumbnailUrl: '', Summary: ContentText };
    });
    return { Total: Items.length, Items };
  }
  return Object.values(allowances).map(([APIID, APIName, TotalQuota]) => {
    const RemainingQuota = remaining[APIID];
    return { APIID, APIName, TotalQuota, TotalUsed: TotalQuota - RemainingQuota, RemainingQuota };
  });
}

/** Zhihu's open platform on loopback. See README.md beside this file. */
export async function startOpenPlatform({ replyDelayMs = 0, pieceDelayMs = 1, rows = siteRows } = {}) {
  const initial = () => ({
    rows,
    answer,
    replyDelayMs,
    pieceDelayMs,
    requests: [],
    faults: [],
    remaining: Object.fromEntries(Object.values(allowances).map(([id, , total]) => [id, total])),
  });

  async function handle(request, response) {
    const { pathname: path, searchParams } = new URL(request.url, platform.url);
    const query = Object.fromEntries(searchParams);
    const body = request.method === 'POST' ? JSON.parse(await text(request)) : undefined;
    const entry = { path, query, body, headers: request.headers, abandoned: false };
    platform.requests.push(entry);
    response.on('close', () => (entry.abandoned = !response.writableEnded));
    const fault = platform.faults.shift();
    await sleep(platform.replyDelayMs);

    if (typeof fault === 'function') return fault(request, response);
    if (typeof fault === 'object') return json(response, fault.body, fault.status);
    if (fault === 'no-reply') return;
    if (path !== QUOTA && !allowances[path]) return json(response, '404 page not found', 404);

    const skew = Math.abs(Date.now() / 1000 - Number(request.headers['x-request-timestamp']));
    if (request.headers.authorization !== `Bearer ${DEMO_SECRET}` || !(skew <= 600)) {
      return path === CHAT
        ? json(response, chatError('Authorization failed', 'authentication_error', 'invalid_api_key'), 401)
        : json(response, envelope(20001, 'Authorization failed'));
    }

    // A spent quota and throttling look the same.
    const [allowance] = allowances[path] ?? [];
    if (fault === 'throttled' || platform.remaining[allowance] === 0) {
      return path === CHAT
        ? json(response, chatError('rate limit exceeded', 'rate_limit_error', 'rate_limit_exceeded'), 429)
        : json(response, envelope(30001, 'second limit exceeded'));
    }
    if (allowance) platform.remaining[allowance]--;

    if (path === CHAT) {
      const refusal = chatRefusal(body);
      return refusal ? json(response, refusal, 400) : replyToChat(response, body, fault, platform);
    }
    if (path.endsWith('search') && !query.Query?.trim())
      return json(response, envelope(10001, 'Query is required'));
    json(response, envelope(0, 'success', dataFor(path, query, platform)));
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error) => response.destroy(error));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const platform = {
    url,
    secret: DEMO_SECRET,
    env: { ZHIHU_OPEN_BASE_URL: url, ZHIHU_ACCESS_SECRET: DEMO_SECRET },
    ...initial(),
    chats: () => platform.requests.filter(({ path }) => path === CHAT),
    reset: () => void Object.assign(platform, initial()),
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
  return platform;
}
