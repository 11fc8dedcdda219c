import { setTimeout as sleep } from 'node:timers/promises';
import { installComments } from './api/comments.ts';
import { installContent } from './api/content.ts';
import { installFeeds } from './api/feeds.ts';
import { installLists } from './api/lists.ts';
import { installSearch } from './api/search.ts';
import { installEditor } from './editor/index.ts';
import { createFaults, type Fault, type FaultName, type Match, refusalFor } from './faults.ts';
import { corsHeaders, refusalAtGate } from './gatekeeper.ts';
import type { Reply, Request } from './http.ts';
import { cookie, installLogin } from './login.ts';
import { installContentPages } from './pages/content.ts';
import { installGates } from './pages/gates.ts';
import { installListPages } from './pages/lists.ts';
import { installSignIn } from './pages/sign-in.ts';
import { installPictures } from './pictures.ts';
import { installReplay, replays, serveReplay } from './replay.ts';
import { createRequestLog, isPicture } from './request-log.ts';
import { addressParts, startServer } from './server.ts';
import { createSite, defaultSwitches } from './site.ts';

const parts = [
  installLogin,
  installContent,
  installLists,
  installFeeds,
  installSearch,
  installComments,
  installContentPages,
  installListPages,
  installGates,
  installSignIn,
  installPictures,
  installReplay,
];

export async function startStandIn({ replyDelayMs = 0 } = {}) {
  const site = createSite();
  const faults = createFaults();
  const log = createRequestLog();
  site.switches.replyDelayMs = replyDelayMs;
  for (const install of parts) install(site);
  const editor = await installEditor(site);

  const serve = async (request: Request) =>
    refusalAtGate(site, request) ?? (await site.answer(request)) ?? refusalFor(request, 'not-found');

  async function replyTo(request: Request): Promise<Reply> {
    if (request.method === 'OPTIONS') return { status: 204 };
    const fault =
      request.host === 'static' || request.path === '/favicon.ico' ? undefined : faults.take(request);
    if (!fault) return serve(request);
    return fault(request, (url = request.url) => serve({ ...request, ...addressParts(url) }));
  }

  const server = await startServer(
    async (request, at) => {
      const finish = log.record(request, at);
      if (site.login.isSignedIn(request)) request.viewer = site.me;
      if (site.switches.replyDelayMs && !isPicture(request)) await sleep(site.switches.replyDelayMs);
      const reply = await replyTo(request);
      finish(reply);
      const isNewDevice = request.navigation && !request.cookies.d_c0;
      const device = isNewDevice && { 'set-cookie': [cookie('d_c0', 'device'), cookie('_xsrf', 'xsrf')] };
      return { ...reply, headers: { ...device, ...corsHeaders(site, request), ...reply.headers } };
    },
    () => site.switches.offline,
  );

  const replayStops: (() => void)[] = [];
  const clearLog = () => void log.entries.splice(0);
  return {
    ...site,
    ...server,
    editor,
    log: log.entries,
    paced: () => log.entries.filter((entry) => entry.paced),
    clearLog,
    fail: faults.add,
    failOnce: (match: Match, fault: Fault | FaultName) => faults.add(match, fault, 1),
    gate: (match: Match) => void site.switches.gated.push(match),
    /** Serves a capture whose address, such as the hot list's, otherwise serves invented content. */
    replay(file: string) {
      const capture = replays().find((replay) => replay.file === file);
      if (!capture) throw new Error(`The stand-in cannot replay ${file}`);
      replayStops.push(serveReplay(site, capture));
    },
    /** Undoes faults, replays, switches and expiries, and empties the log. Content stays. */
    reset() {
      faults.clear();
      editor.reset();
      for (const stop of replayStops.splice(0)) stop();
      site.login.reset();
      Object.assign(site.switches, defaultSwitches(), { replyDelayMs });
      clearLog();
    },
  };
}

export type StandIn = Awaited<ReturnType<typeof startStandIn>>;
