import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';

const PICTURE_PATH = '/stand-in-picture';

/** Goes in front of the service worker through which every webview fetches. */
const divertPictures = `self.addEventListener('fetch', (event) => {
  if (!/(^|\\.)(zhimg|zhihu)\\.com$/.test(new URL(event.request.url).hostname)) return;
  event.stopImmediatePropagation();
  const reply = fetch('${PICTURE_PATH}?url=' + encodeURIComponent(event.request.url));
  event.respondWith(reply.then((picture) => new Response(picture.body, picture)));
});\n`;

function relay(request, response, onward, { prefix = '', headers = {} } = {}) {
  onward.on('error', () => response.destroy());
  onward.on('response', (reply) => {
    if (prefix) delete reply.headers['content-length'];
    for (const [name, value] of Object.entries({ ...reply.headers })) response.setHeader(name, value);
    for (const [name, value] of Object.entries(headers)) response.appendHeader(name, value);
    response.writeHead(reply.statusCode);
    if (prefix) response.write(prefix);
    pipeline(reply, response, () => {});
  });
  request.pipe(onward);
}

/**
 * Stands between code-server and the viewer's browser. That browser resolves Zhihu's picture hosts for real,
 * so its webviews are made to fetch pictures from the stand-in, and the workbench is allowed none from outside.
 */
export async function startFront(editorAddress, standInPort, port = 0) {
  const editor = { host: '127.0.0.1', port: Number(new URL(editorAddress).port) };

  const server = http.createServer((request, response) => {
    const { pathname, searchParams } = URL.parse(request.url, editorAddress) ?? new URL(editorAddress);
    if (pathname === PICTURE_PATH) {
      const picture = URL.parse(searchParams.get('url') ?? '');
      if (!picture?.hostname.endsWith('.zhimg.com')) return response.writeHead(404).end();
      const standIn = { host: '127.0.0.1', port: standInPort, rejectUnauthorized: false };
      const onward = https.request({ ...standIn, path: picture.pathname, headers: { host: picture.host } });
      return relay(request, response, onward);
    }
    const isWorker = pathname.endsWith('/webview/browser/pre/service-worker.js');
    const onward = http.request({
      ...editor,
      method: request.method,
      path: request.url,
      headers: isWorker
        ? { host: request.headers.host, cookie: request.headers.cookie ?? '' }
        : request.headers,
    });
    relay(request, response, onward, {
      prefix: isWorker ? divertPictures : '',
      headers: pathname === '/' ? { 'content-security-policy': "img-src 'self' data: blob:" } : {},
    });
  });

  server.on('upgrade', (request, socket, head) => {
    const onward = connect(editor);
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`${request.method} ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    onward.write(head);
    pipeline(socket, onward, socket, () => onward.destroy());
  });

  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
