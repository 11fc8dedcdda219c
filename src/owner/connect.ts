import { setTimeout as sleep } from 'node:timers/promises';
import type { Call, Log } from '../model/call.ts';
import { cancelled, fromFailure, messageOf, ZhihuError } from '../model/error.ts';
import type { Status } from '../model/status.ts';
import { ignore, unlessCancelled } from '../model/waiting.ts';
import { methods, type Service } from '../service/api/index.ts';
import type { Method } from '../service/api/method.ts';
import type { Settings } from '../store/settings.ts';
import { Claims } from './claim.ts';
import type { Link, Listener, MethodName } from './link.ts';
import { notAnswering, Remote } from './remote.ts';
import type { Zhihu } from './zhihu.ts';

/** A crowd of short commands can hand the browser on many times during one call. */
const MAX_TAKEOVERS = 30;
const ELECTION_MS = 10_000;
/** How soon a watcher that was refused asks again. */
const REWATCH_MS = 5000;

function openClaims(home: string): Claims {
  try {
    return new Claims(home);
  } catch (error) {
    const hint = 'Set ZHIHU_MCP_HOME to a folder that you can write to.';
    throw new ZhihuError('INVALID_PARAM', `The home folder ${home} cannot be used: ${messageOf(error)}`, {
      hint,
    });
  }
}

async function findOwner(settings: Settings, listener: Listener): Promise<Link> {
  // Loaded before any claim, so that a new owner answers from its first moment.
  const { Host } = await import('./host.ts');
  const claims = openClaims(settings.home);
  for (const deadline = Date.now() + ELECTION_MS; Date.now() < deadline; await sleep(25)) {
    const found = await claims.reachOrClaim();
    if (found && 'server' in found) return new Host(found, { ...listener, settings });
    const remote = found && (await Remote.greet(found.socket, found.owner, settings, listener));
    if (remote) return remote;
  }
  throw notAnswering(`The process named in the "owner" folder of ${settings.home}`);
}

/** This process's standing connection, which follows the ownership wherever it moves. */
class Connection {
  private link: Promise<Link> | undefined;
  private status: Status | undefined;
  private readonly watchers = new Set<(status: Status) => void>();
  private closed = false;

  constructor(
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  async call(method: MethodName, input: unknown, call: Call = {}): Promise<unknown> {
    const { write }: Method = methods[method];
    for (let takeovers = 0; takeovers < MAX_TAKEOVERS; takeovers++) {
      const link = await unlessCancelled(this.current(), call.signal);
      // The caller of a write waits to hear how far it got.
      const answer = await unlessCancelled(link.call(method, input, call), write ? undefined : call.signal);
      if (answer === 'lost' && write) {
        throw new ZhihuError(
          'WRITE_UNVERIFIED',
          'The process that owns the browser went away during the write.',
          {
            hint: 'Repeat the same call: it first finds out what happened, and never writes twice. Backups are in the "backups" folder.',
          },
        );
      }
      if (answer !== 'lost' && 'ok' in answer) {
        if (answer.ok) return answer.value;
        throw fromFailure(answer);
      }
      await unlessCancelled(link.ended, call.signal);
    }
    throw new ZhihuError(
      'BROWSER_ERROR',
      'Each process that took over the browser went away before it could answer.',
    );
  }

  watch(watcher: (status: Status) => void): () => void {
    this.watchers.add(watcher);
    if (this.status) watcher(this.status);
    this.stayConnected();
    return () => void this.watchers.delete(watcher);
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.link?.catch(ignore))?.close();
  }

  private current(): Promise<Link> {
    if (this.closed) return Promise.reject(cancelled());
    if (this.link) return this.link;
    const onStatus = (status: Status) => {
      this.status = status;
      for (const watcher of this.watchers) watcher(status);
    };
    const forget = (delayMs: number) => {
      this.link = undefined;
      setTimeout(() => this.stayConnected(), delayMs).unref();
    };
    this.link = findOwner(this.settings, { onStatus, log: this.log });
    this.link
      .then(
        ({ ended }) => ended.then(() => forget(0)),
        (error: unknown) => {
          this.log(`owner: ${messageOf(error)}`);
          forget(REWATCH_MS);
        },
      )
      .catch(ignore);
    return this.link;
  }

  private stayConnected(): void {
    if (this.watchers.size > 0) this.current().catch(ignore);
  }
}

/** Nothing happens until the first call or watcher: then this process finds the owner, or becomes it. */
export function connect(settings: Settings, { log = ignore }: { log?: Log } = {}): Zhihu {
  const connection = new Connection(settings, log);
  const names = Object.keys(methods) as MethodName[];
  const entries = names.map((name) => [
    name,
    (input: unknown, call?: Call) => connection.call(name, input, call),
  ]);
  return {
    // Each result is the handler's own, or has been parsed by its method's output schema.
    ...(Object.fromEntries(entries) as Service),
    watch: (watcher) => connection.watch(watcher),
    close: () => connection.close(),
  };
}
