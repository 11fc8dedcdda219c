import { randomBytes } from 'node:crypto';
import { chmodSync, linkSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir, uptime } from 'node:os';
import path from 'node:path';
import { once } from 'node:events';
import * as z from 'zod';
import { isAlive } from '../browser/processes.ts';
import { makePrivateFolder, StateFile } from '../store/state-file.ts';

/** macOS allows a socket's path 104 bytes. */
const MAX_SOCKET_PATH = 100;
const SOCKET_FOLDER_PREFIX = 'zhihu-mcp-';

const claimSchema = z.object({
  version: z.literal(1),
  /** Null once the owner has left. */
  owner: z.object({ pid: z.number(), since: z.number(), address: z.string(), token: z.string() }).nullable(),
});
export type OwnerRecord = NonNullable<z.infer<typeof claimSchema>['owner']>;

export interface Claim {
  server: Server;
  token: string;
  release(): void;
}

const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? error.code : undefined);

/**
 * Who owns a home folder. Claims are numbered files, and the highest counts. A number can be created only once,
 * so of all the processes that find an owner dead, exactly one succeeds it. No claim expires with time, since a
 * laptop may sleep: an owner is dead only when the kernel says that nothing listens on its socket.
 */
export class Claims {
  private readonly folder: string;

  constructor(home: string) {
    this.folder = path.join(home, 'owner');
    makePrivateFolder(this.folder);
  }

  /** Connects to the owner or becomes it. Undefined means that another process was quicker: try again. */
  async reachOrClaim(): Promise<{ socket: Socket; owner: OwnerRecord } | Claim | undefined> {
    const latest = this.latest();
    const owner = this.file(latest).read()?.owner;
    if (owner) {
      const socket = connect(owner.address);
      try {
        await once(socket, 'connect');
        return { socket, owner };
      } catch (error) {
        if (!isDead(owner, codeOf(error))) return undefined;
        removeSocket(owner.address);
      }
    }
    return this.claim(latest + 1);
  }

  private async claim(number: number): Promise<Claim | undefined> {
    const token = randomBytes(24).toString('hex');
    const address = this.newAddress();
    const server = createServer({ pauseOnConnect: true }).listen(address);
    await once(server, 'listening');
    if (process.platform !== 'win32') chmodSync(address, 0o600);
    const stopListening = () => {
      server.close();
      removeSocket(address);
    };
    if (!this.publish(number, { pid: process.pid, since: Date.now(), address, token })) {
      stopListening();
      return undefined;
    }
    for (const old of this.numbers()) if (old < number) rmSync(this.file(old).file, { force: true });
    const release = () => {
      stopListening();
      this.file(number).write({ version: 1, owner: null }, { fsync: false });
    };
    return { server, token, release };
  }

  /** A hard link appears whole or not at all, and fails if the name is taken. */
  private publish(number: number, owner: OwnerRecord): boolean {
    const draft = new StateFile(
      path.join(this.folder, `${owner.pid}-${owner.since}-${randomBytes(4).toString('hex')}.tmp`),
      claimSchema,
    );
    draft.write({ version: 1, owner }, { fsync: false });
    try {
      linkSync(draft.file, this.file(number).file);
    } catch (error) {
      if (codeOf(error) === 'EEXIST') return false;
      throw error;
    } finally {
      rmSync(draft.file);
    }
    // After a long pause, this number may have been used and tidied away already.
    return this.latest() === number;
  }

  private newAddress(): string {
    const name = randomBytes(6).toString('hex');
    if (process.platform === 'win32') return `\\\\.\\pipe\\${SOCKET_FOLDER_PREFIX}${name}`;
    const fits = (file: string) => Buffer.byteLength(file) <= MAX_SOCKET_PATH;
    const inHome = path.join(this.folder, `${name}.sock`);
    if (fits(inHome)) return inHome;
    const temporary = fits(path.join(tmpdir(), `${SOCKET_FOLDER_PREFIX}XXXXXX`, 'owner.sock'))
      ? tmpdir()
      : '/tmp';
    return path.join(mkdtempSync(path.join(temporary, SOCKET_FOLDER_PREFIX)), 'owner.sock');
  }

  private file(number: number) {
    return new StateFile(path.join(this.folder, `${number}.json`), claimSchema);
  }

  private numbers(): number[] {
    return readdirSync(this.folder).flatMap((name) => (/^\d+\.json$/.test(name) ? [parseInt(name)] : []));
  }

  private latest(): number {
    return Math.max(0, ...this.numbers());
  }
}

function isDead({ pid, since }: OwnerRecord, code: unknown): boolean {
  if (code === 'ECONNREFUSED') return true;
  if (code !== 'ENOENT') return false;
  // A pipe lives exactly as long as its process. A socket's file can be tidied away from under a live one.
  return process.platform === 'win32' || !isAlive(pid) || since < Date.now() - uptime() * 1000;
}

function removeSocket(address: string): void {
  if (!address.endsWith('.sock')) return;
  try {
    rmSync(address, { force: true });
    if (path.basename(address) === 'owner.sock') rmdirSync(path.dirname(address));
  } catch {
    // Another process has tidied it.
  }
}
