import QRCode from 'qrcode';
import { redirect, typed, WWW } from '../http.ts';
import type { Site } from '../site.ts';
import { page, SIGNED_FETCH } from './layout.ts';

// The code is drawn from another origin, which taints the canvas as on the site.
// The words and the button for a scanned or expired code are guesses.
const SCRIPT = `<script>{ ${SIGNED_FETCH}
  const api = '/api/v3/account/api/login/qrcode';
  const box = document.querySelector('.Qrcode-img');
  const tip = document.querySelector('.Qrcode-guide-message');
  async function call(url, options) {
    const reply = await (await signedFetch(url, options)).json();
    if (reply.error?.redirect) location.assign(reply.error.redirect);
    return reply;
  }
  async function show(token) {
    const picture = Object.assign(new Image(), { src: 'https://static.zhihu.com/qrcode/' + token });
    await picture.decode();
    const canvas = Object.assign(document.createElement('canvas'), { className: 'Qrcode-qrcode', width: 180, height: 180 });
    canvas.getContext('2d').drawImage(picture, 0, 0, 180, 180);
    box.replaceChildren(canvas);
    tip.textContent = '打开知乎 App 扫一扫';
    poll(token);
  }
  async function poll(token) {
    const scan = await call(api + '/' + token + '/scan_info').catch(() => ({}));
    if (scan.user_id) return location.assign(new URLSearchParams(location.search).get('next') ?? '/');
    if (scan.status === 5) return show(scan.new_token.Token);
    if (scan.status === 2) {
      tip.textContent = '二维码已过期';
      return tip.append(Object.assign(document.createElement('button'), { className: 'Button', textContent: '点击刷新', onclick: start }));
    }
    if (scan.status === 1) tip.textContent = '扫描成功，请在手机上确认登录';
    setTimeout(poll, 250, token);
  }
  const start = async () => show((await call(api, { method: 'POST' })).token);
  start();
}</script>`;

const FORM = `<div class="SignContainer-content"><div class="Qrcode-container">
<div class="Qrcode-img"></div><p class="Qrcode-guide-message"></p></div>
<form class="SignFlow"><button type="button" class="Button SignFlow-submitButton">登录/注册</button></form></div>`;

export function installSignIn({ route }: Site) {
  route('GET www/signin', (request) =>
    request.viewer
      ? redirect(request.query.get('next') ?? '/')
      : page(request, { title: '登录', spanName: 'SignInHomepage', main: FORM, tail: SCRIPT }),
  );
  route('GET static/qrcode/:token', async ({ params }) =>
    typed(
      'image/png',
      await QRCode.toBuffer(`${WWW}/account/scan/login/${params.token}`, { width: 180, margin: 2 }),
    ),
  );
}
