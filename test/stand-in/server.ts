import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { generate } from 'selfsigned';
import { bodyOf, type Reply, type Request } from './http.ts';

let certificate: ReturnType<typeof generate> | undefined;

export function addressParts(address: string) {
  const { href, hostname, pathname, searchParams } = new URL(address);
  return { url: href, host: hostname.split('.')[0], path: pathname, query: searchParams };
}

async function readRequest(message: IncomingMessage): Promise<Request> {
  const { headers } = message;
  const cookies = (headers.cookie ?? '').split('; ').map((pair) => pair.split(/=(.*)/, 2));
  return {
    ...addressParts(`https://${headers.host}${message.url}`),
    method: message.method ?? 'GET',
    params: {},
    headers,
    cookies: Object.fromEntries(cookies),
    body: await text(message),
    navigation: headers['sec-fetch-mode'] === 'navigate',
    signed: 'x-zse-96' in headers,
    viewer: undefined,
  };
}

function send(response: ServerResponse, reply: Reply) {
  const body = Buffer.from(bodyOf(reply));
  response.writeHead(reply.status ?? 200, {
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
    'content-length': body.length,
    ...reply.headers,
  });
  // Chromium silently repeats a request whose connection closes before the first byte.
  if (reply.cut) response.write(body.subarray(0, body.length / 2), () => response.destroy());
  else response.end(body);
}

export async function startServer(
  answer: (request: Request, at: number) => Promise<Reply>,
  isOffline: () => boolean,
) {
  certificate ??= generate([{ name: 'commonName', value: 'stand-in.invalid' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  });
  const { private: key, cert } = await certificate;
  const sockets = new Set<Socket>();
  const server = createServer({ key, cert, keepAliveTimeout: 0 }, async (message, response) => {
    if (isOffline()) return void response.destroy();
    const at = Date.now();
    try {
      send(response, await answer(await readRequest(message), at));
    } catch (error) {
      if (!response.destroyed) console.error('The stand-in failed on', message.url, error);
      response.destroy();
    }
  });
  server.on('connection', (socket: Socket) => {
    if (isOffline()) return void socket.destroy();
    sockets.add(socket.on('close', () => sockets.delete(socket)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
