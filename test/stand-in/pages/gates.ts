import { html, json, typed, WWW } from '../http.ts';
import { cookie } from '../login.ts';
import type { Site } from '../site.ts';
import { page, SIGNED_FETCH } from './layout.ts';

export const challengePage = ({ stuck = false } = {}) =>
  html(
    `<!DOCTYPE html><html lang="en"><head><meta id="zh-zse-ck" charset="UTF-8" content="${'A'.repeat(128)}"></head>` +
      '<body><div style="opacity: 0.1">正在检查浏览器。</div>' +
      `<script crossorigin="" src="https://static.zhihu.com/zse-ck/v4/${stuck ? 'stuck' : 'check'}.js"></script></body></html>`,
    403,
  );

export const missingPage = () =>
  html(
    `<!doctype html><html lang="zh"><head><meta charset="utf-8"><title>404 - 知乎</title><link rel="icon" href="data:,"></head>
<body><div class="ErrorPage"><h1 class="ErrorPage-title">404</h1><p class="ErrorPage-subtitle">你似乎来到了没有知识存在的荒原</p></div>
<script>setTimeout(() => location.assign('${WWW}/'), 1500)</script></body></html>`,
    404,
  );

const VERIFY = `<script>{ ${SIGNED_FETCH}
  document.querySelector('.Unhuman-confirm').onclick = async () => {
    await signedFetch('/account/unhuman/verify', { method: 'POST' });
    location.assign(new URLSearchParams(location.search).get('next') ?? '/');
  };
}</script>`;

export function installGates({ route, login, switches }: Site) {
  route('GET static/zse-ck/v4/check.js', () => {
    const script = `setTimeout(() => { document.cookie = '${cookie('__zse_ck', login.challenge)}'; location.reload(); }, 200);`;
    return {
      body: script,
      headers: { 'content-type': 'text/javascript', 'access-control-allow-origin': '*' },
    };
  });
  route('GET www/account/unhuman', (request) =>
    page(request, {
      title: '安全验证',
      spanName: 'Unhuman',
      main: `<div class="Unhuman"><p class="Unhuman-tip">系统监测到您的网络环境存在异常，请点击下方按钮进行验证。</p>
<button class="Button Unhuman-confirm">开始验证</button></div>`,
      tail: VERIFY,
    }),
  );
  route('POST www/account/unhuman/verify', () => {
    switches.humanCheck = false;
    return json({ success: true });
  });
  // Guessed: no capture shows these files.
  for (const host of ['www', 'zhuanlan']) {
    route(`GET ${host}/robots.txt`, () => typed('text/plain', 'User-agent: *\nDisallow: /\n'));
    route(`GET ${host}/favicon.ico`, () => ({ status: 204 }));
  }
}
